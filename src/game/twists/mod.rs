//! The twists. Each is one file, with one line in the table below.

mod bonus;
mod portals;
mod power_ups;
mod tune;
mod walls;

pub use tune::{Instrument, Tune};

/// Makes the enum, the list and the lookup from one table, so that none can miss a twist.
macro_rules! twists {
    ($($variant:ident => $definition:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Twist {
            $($variant,)*
        }

        impl Twist {
            pub const ALL: [Self; [$(Self::$variant),*].len()] = [$(Self::$variant),*];

            fn definition(self) -> &'static Definition {
                match self {
                    $(Self::$variant => &$definition,)*
                }
            }
        }
    };
}

// Twists act in this order, which replays rely on.
twists! {
    Walls => walls::TWIST,
    Portals => portals::TWIST,
    Bonus => bonus::TWIST,
    PowerUps => power_ups::TWIST,
}

/// Nine rows of nine marks, with `#` for ink and `.` for none.
pub type TwistIcon = [&'static str; 9];

/// All that there is to a twist.
struct Definition {
    name: &'static str,
    title: &'static str,
    summary: &'static str,
    icon: TwistIcon,
    tune: Tune,
}

impl Twist {
    /// What flags and files call it.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// What players call it.
    pub fn title(self) -> &'static str {
        self.definition().title
    }

    /// Its rule, in one line for players.
    pub fn summary(self) -> &'static str {
        self.definition().summary
    }

    pub fn icon(self) -> &'static TwistIcon {
        &self.definition().icon
    }

    pub fn tune(self) -> Tune {
        self.definition().tune
    }
}

/// A set of twists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists(u32);

impl Twists {
    pub fn has(self, twist: Twist) -> bool {
        self.0 & (1 << twist as u32) != 0
    }

    pub fn set(&mut self, twist: Twist, on: bool) {
        if on {
            self.0 |= 1 << twist as u32;
        } else {
            self.0 &= !(1 << twist as u32);
        }
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// In the order of [`Twist::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Twist> {
        let mut remaining = self.0;
        std::iter::from_fn(move || {
            let twist = *Twist::ALL.get(remaining.trailing_zeros() as usize)?;
            remaining &= remaining - 1;
            Some(twist)
        })
    }

    /// Their names joined by commas, as `--twist` takes them, unless there are none.
    pub fn names(self) -> Option<String> {
        if self.is_empty() {
            return None;
        }
        let names: Vec<&str> = self.iter().map(Twist::name).collect();
        Some(names.join(","))
    }
}
