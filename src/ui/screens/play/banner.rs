//! The name and the rule of a variant, above its game.

use eframe::egui::{Align2, Id, Rect, Ui};

use crate::engine::RuleSet;
use crate::text::{self, say};
use crate::ui::command::Command;
use crate::ui::theme::{GAP, Look, TARGET, Type};
use crate::ui::widgets::{self, Icon, StripLayout, Text};

pub(super) fn show(ui: &Ui, mut place: Rect, rules: &RuleSet) -> Option<Command> {
    let (colours, command) = (Look::of(ui).colours, Command::AboutVariant);
    let back = command.icon_button(Icon::Earlier).show_at(ui, place.cut_left(TARGET, GAP));
    let (title, sentence) = (text::variant(rules.variant()).title, text::rule(rules));
    widgets::describe(ui, Id::unique("banner"), place, || say!(banner, title, rule = &sentence));
    let heading = Text::new(title, Type::Heading, colours.gold);
    let rule = Text::new(&sentence, Type::Note, colours.text).wrapped();
    let fits = |text: Text, width: f32| width > 100.0 && text.height(ui, width) <= TARGET + 1.0;
    if fits(rule, place.width() - heading.width(ui) - 2.0 * GAP) {
        heading.paint(ui, place.cut_left(heading.width(ui), 2.0 * GAP), Align2::LEFT_CENTER);
        rule.paint(ui, place, Align2::LEFT_CENTER);
    } else if fits(rule.scaled(0.85), place.width()) {
        // The rule is what a player needs, more than its name.
        rule.scaled(0.85).paint(ui, place, Align2::LEFT_CENTER);
    } else {
        heading.paint(ui, place, Align2::LEFT_CENTER);
    }
    back.clicked().then_some(command)
}
