//! The first screen.

use super::campaign::CampaignScreen;
use super::help::HelpScreen;
use super::levels::LevelsScreen;
use super::options::OptionsScreen;
use super::replays::ReplaysScreen;
use super::tables::TablesScreen;
use super::twists::TwistsScreen;
use super::unfinished::{UnfinishedScreen, resume};
use super::versus::VersusScreen;
use crate::app::context::Context;
use crate::app::play::{Plan, Preview};
use crate::app::screen::{Screen, Transition};
use crate::app::settings::{Setting, SettingChange};
use crate::app::ui::{Menu, setting_row};
use crate::bot::BotKind;
use crate::draw::{BoardView, Style};
use crate::format::levels;
use crate::game::Rules;
use crate::store::TableKey;
use std::time::Duration;

#[derive(Default)]
pub struct TitleScreen {
    preview: Preview,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Continue,
    Unfinished,
    Play,
    Change(SettingChange),
    Levels,
    Twists,
    Campaign,
    Daily,
    Versus,
    Watch,
    Scores,
    Replays,
    Options,
    Help,
}

impl Screen for TitleScreen {
    type Action = Action;

    fn view(&self, menu: &mut Menu<Action>, context: &Context) {
        let setup = &context.settings().setup;
        let unfinished = context.store.unfinished();
        menu.heading(Style::Title, "");
        if let Some(game) = unfinished.first() {
            menu.prefer(Action::Continue);
            menu.row("Continue", &game.summary.outcome.score.to_string(), Action::Continue);
        }
        if unfinished.len() > 1 {
            menu.row("Unfinished games", &unfinished.len().to_string(), Action::Unfinished);
        }
        menu.row("Play", "", Action::Play);
        setting_row(menu, Setting::Mode, context, Action::Change);
        setting_row(menu, Setting::Difficulty, context, Action::Change);
        let level = setup.level.as_ref().map_or("open board", |level| level.name());
        menu.row("Level", level, Action::Levels);
        let twists = match setup.twists.count() {
            0 => "none".into(),
            1 => "one".into(),
            count => count.to_string(),
        };
        menu.row("Twists", &twists, Action::Twists);
        let cleared = format!("{}/{}", context.store.progress().cleared(), levels::COUNT);
        menu.row("Campaign", &cleared, Action::Campaign);
        menu.row("Daily challenge", "", Action::Daily);
        menu.row("Versus", "", Action::Versus);
        menu.row("Watch", "", Action::Watch);
        menu.row("Scores", "", Action::Scores);
        menu.row("Replays", "", Action::Replays);
        menu.row("Options", "", Action::Options);
        menu.row("Help", "", Action::Help);
        menu.text(&explain(menu.focus(), context));
        menu.board_action = Some(Action::Play);
        menu.frame.wake = self.preview.wake(context);
        menu.list_hints(Some("choose"));
        menu.back_hint("quit");
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Continue => resume(&context.store.unfinished()[0].clone(), context),
            Action::Unfinished => Transition::open(UnfinishedScreen),
            Action::Play => Transition::play(Plan::solo(context), context),
            Action::Change(change) => {
                context.apply(change);
                Transition::Stay
            }
            Action::Levels => Transition::open(LevelsScreen::new(context)),
            Action::Twists => Transition::open(TwistsScreen::default()),
            Action::Campaign => Transition::open(CampaignScreen::new()),
            Action::Daily => {
                Transition::play(Plan::daily(context.today(), context.look()), context)
            }
            Action::Versus => Transition::open(VersusScreen::default()),
            Action::Watch => {
                let rules = context.settings().solo_rules();
                Transition::play(
                    Plan::new(rules, Some(BotKind::Autopilot), context.look()),
                    context,
                )
            }
            Action::Scores => Transition::open(TablesScreen::new(context)),
            Action::Replays => Transition::open(ReplaysScreen::new(context)),
            Action::Options => Transition::open(OptionsScreen::default()),
            Action::Help => Transition::open(HelpScreen),
        }
    }

    fn update(
        &mut self,
        elapsed: Duration,
        _: Option<Action>,
        context: &mut Context,
    ) -> Transition {
        self.preview.play(context.settings().solo(), elapsed, context);
        Transition::Stay
    }

    fn board(&self, context: &Context) -> Option<BoardView<'_>> {
        self.preview.view(context)
    }
}

fn explain(focus: Option<Action>, context: &Context) -> String {
    match (focus, context.store.unfinished().first()) {
        (Some(Action::Continue), Some(game)) => {
            format!("Go on where you left off:\n{}", game.title)
        }
        (Some(Action::Daily), _) => title_and_best(&Rules::daily(context.today()).0, context),
        (Some(Action::Campaign), _) => "Twenty mazes and three lives.".into(),
        (Some(Action::Versus), _) => "Duel a friend, or up to three bots.".into(),
        (Some(Action::Watch), _) => "See the autopilot fill the board.".into(),
        _ => title_and_best(&context.settings().solo_rules(), context),
    }
}

fn title_and_best(rules: &Rules, context: &Context) -> String {
    match context.store.table(&TableKey::open(rules)).best() {
        Some(best) => {
            let game = &best.summary;
            format!("{}\nBest: {} by {}", rules.title(), game.outcome.score, game.name)
        }
        None => rules.title(),
    }
}
