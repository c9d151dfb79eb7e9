//! The twists. Each is one file, with one line in the table below.
//!
//! The table makes the one circle of imports in the crate: a twist works on the game, and a game's
//! rules and events name their twists.

mod bonus;
mod crates;
mod dark;
mod definition;
mod mirror;
mod order;
mod portals;
mod power_ups;
mod runaway;
mod shed;
mod shuffle;
mod swap;
mod tune;
mod walls;
mod zen;

use definition::Definition;
pub(super) use definition::Meal;
pub use definition::{Rescue, TwistIcon};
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

            #[inline]
            pub(super) fn definition(self) -> &'static Definition {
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
    Swap => swap::TWIST,
    Runaway => runaway::TWIST,
    Crates => crates::TWIST,
    Shed => shed::TWIST,
    Order => order::TWIST,
    Mirror => mirror::TWIST,
    Dark => dark::TWIST,
    Zen => zen::TWIST,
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

    pub fn is_solo_only(self) -> bool {
        self.definition().is_solo_only
    }

    pub fn rescue(self) -> Rescue {
        self.definition().rescue
    }

    /// Whether the two make sense in one game.
    pub fn goes_with(self, other: Self) -> bool {
        !self.definition().refuses.contains(&other) && !other.definition().refuses.contains(&self)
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

    /// One of these that does not go with `twist`.
    pub fn clash_with(self, twist: Twist) -> Option<Twist> {
        self.iter().find(|&other| !other.goes_with(twist))
    }

    /// Two of these that do not go together.
    pub fn refused_pair(self) -> Option<(Twist, Twist)> {
        self.iter().find_map(|twist| Some((twist, self.clash_with(twist)?)))
    }

    /// Whether a game with these may enter a high-score table.
    pub fn is_ranked(self) -> bool {
        self.iter().all(|twist| twist.definition().is_ranked)
    }

    /// Whether snakes move, and food waits to be eaten, as in the plain game.
    pub fn keep_plain_moves(self) -> bool {
        self.iter().all(|twist| twist.definition().keeps_plain_moves)
    }

    /// Whether a snake cannot lose, because one of these frees it at any time.
    pub(super) fn always_rescue(self) -> bool {
        self.iter().any(|twist| twist.rescue() == Rescue::AtAnyTime)
    }

    pub fn least_foods(self) -> u32 {
        self.iter().map(|twist| twist.definition().least_foods).max().unwrap_or(1)
    }

    /// In the order of [`Twist::ALL`].
    #[inline]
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
