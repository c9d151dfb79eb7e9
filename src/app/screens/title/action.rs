//! What the title screen offers.

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    Continue,
    Unfinished,
    SetUp,
    Campaign,
    Daily,
    Versus,
    Records,
    Watch,
    Options,
    Help,
}
