//! The campaign: the built-in levels in order.

pub use crate::store::{
    CampaignProgress as Progress, campaign_level as level_of, campaign_rules as rules,
};

pub const LIVES: u8 = 3;
