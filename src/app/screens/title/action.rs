//! What the title screen offers.

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    Continue,
    Unfinished,
    SetUp,
    Adventure,
    Daily,
    Versus,
    Records,
    Editor,
    Watch,
    Options,
    Help,
    Paste,
}
