//! One variant: its rule and parameters, the ways to play it, and what is known.

use eframe::egui::{Align, Align2, Id, Layout, Rect, Ui};

use super::Thumbnail;
use super::policies::Policies;
use crate::engine::catalogue::Parameters;
use crate::engine::{LARGEST_PILE, RuleSet, Size, shortened};
use crate::game::{GameSlots, Mark, Slot, can_deal};
use crate::text::{self, say};
use crate::ui::command::Command;
use crate::ui::screens::parameters;
use crate::ui::theme::{GAP, Look, TARGET, Type};
use crate::ui::widgets::{self, Button, Icon, StripLayout, Text, button_pair};

pub(super) struct Page {
    picture: Thumbnail,
    can_deal: bool,
    policies: Option<Policies>,
}

impl Page {
    pub(super) fn new(rules: &RuleSet) -> Self {
        let picture = Thumbnail::new(rules);
        let policies = picture.example.as_ref().and_then(Policies::of);
        Self { picture, can_deal: can_deal(rules), policies }
    }

    pub(super) fn rules(&self) -> &RuleSet {
        &self.picture.rules
    }

    pub(super) fn show(&mut self, ui: &mut Ui, area: Rect, slots: &GameSlots) -> Option<Command> {
        let scale = Look::of(ui).text_scale;
        widgets::untitled_page(ui, area, self.rules().variant().name, 960.0 * scale, |ui| {
            let back = self.show_title(ui);
            let command = if ui.available_width() >= 700.0 * scale {
                ui.columns(2, |columns| {
                    // Columns would stretch each line of text to their width.
                    let plain = Layout::top_down(Align::Min);
                    let command = columns[0].with_layout(plain, |ui| {
                        let command = widgets::card(ui, |ui| self.show_play(ui, slots));
                        widgets::card(ui, |ui| self.show_notes(ui));
                        command
                    });
                    let picture =
                        |ui: &mut Ui| widgets::card(ui, |ui| self.show_picture(ui, 440.0));
                    command.inner.or(columns[1].with_layout(plain, picture).inner)
                })
            } else {
                let command = widgets::card(ui, |ui| self.show_play(ui, slots));
                let command = command.or(widgets::card(ui, |ui| self.show_picture(ui, 260.0)));
                widgets::card(ui, |ui| self.show_notes(ui));
                command
            };
            command.or(back)
        })
    }

    fn show_title(&self, ui: &mut Ui) -> Option<Command> {
        let (mut row, title) =
            (widgets::row(ui, TARGET), text::variant(self.rules().variant()).title);
        let back = Command::Gallery.icon_button(Icon::Earlier);
        let clicked = back.show_at(ui, row.cut_left(TARGET, 1.5 * GAP)).clicked();
        Text::new(title, Type::Title, Look::of(ui).colours.text).paint(
            ui,
            row,
            Align2::LEFT_CENTER,
        );
        widgets::announce(ui, Id::unique("title"), row, title);
        clicked.then_some(Command::Gallery)
    }

    fn show_play(&mut self, ui: &mut Ui, slots: &GameSlots) -> Option<Command> {
        let (colours, variant) = (Look::of(ui).colours, self.rules().variant());
        // Below the parameters, since a sentence that grew would move them under the pointer.
        if let Some(rules) = parameters::choose_role(ui, self.rules(), say!(your_role))
            .or(parameters::edit(ui, self.rules()))
        {
            *self = Self::new(&rules);
        }
        Text::new(&text::rule(self.rules()), Type::Body, colours.text).show_announced(ui);
        if let Parameters::Cells(_) = variant.parameters {
            let words = say!(cells_note);
            Text::new(words, Type::Note, colours.dim).show(ui);
        }
        if let Some(reading) = text::variant(variant).our_reading {
            Text::new(&say!(our_reading, reading), Type::Note, colours.gold).show(ui);
        }
        let commands = [
            Command::DealVariant { two_players: false },
            Command::DealVariant { two_players: true },
        ];
        let [play, two] = commands.map(|it| it.button().enabled(self.can_deal));
        let clicked = button_pair(ui, [play.main(), two]);
        let mut command =
            commands.into_iter().zip(clicked).find_map(|(it, clicked)| clicked.then_some(it));
        if !self.can_deal {
            let words = say!(no_deal, most = LARGEST_PILE);
            Text::new(&words, Type::Note, colours.mistake).show(ui);
        }
        let own = slots.games().filter(|(slot, _)| slot.variant == variant.name);
        for (Slot { size, .. }, live) in own.filter(|(_, it)| it.is_under_way()) {
            let label = say!(resume_variant, size, position = live.record().position());
            if Button::new(Command::ResumeVariant(size), &label).show_wide(ui).clicked() {
                command = Some(Command::ResumeVariant(size));
            }
            if live.chosen_rules() != *self.rules() {
                let words = say!(
                    other_parameters,
                    name = format!("{:.30}", live.chosen_rules()),
                    is_replaced = size == Some(Size::Small)
                );
                Text::new(&words, Type::Note, colours.dim).show(ui);
            }
        }
        let [won, at_par] =
            [Mark::Won, Mark::WonAtPar].map(|it| slots.records().variant_deals(variant.name, it));
        Text::new(&say!(your_record, deals = won, at_par), Type::Note, colours.dim).show(ui);
        command
    }

    fn show_picture(&mut self, ui: &mut Ui, largest: f32) -> Option<Command> {
        if let Some(policies) = &mut self.policies {
            policies.show(ui);
            return None;
        } else if let Some(example) = &self.picture.example {
            let place = widgets::row(ui, ui.available_width().min(largest) * 0.75);
            self.picture.paint(ui, place);
            widgets::describe(ui, Id::unique("thumbnail"), place, || {
                say!(example_picture, position = example)
            });
            return None;
        }
        let place = widgets::row(ui, ui.available_width().min(largest));
        self.picture.paint(ui, place);
        widgets::describe(ui, Id::unique("thumbnail"), place, || {
            say!(
                losing_positions,
                positions =
                    text::commas(self.picture.lost.iter().take(8).copied().map(text::piles))
            )
        });
        let words = say!(thumbnail_key, has_traps = !self.picture.traps.is_empty());
        Text::new(&words, Type::Note, Look::of(ui).colours.dim).show(ui);
        Command::MapVariant.button().show_wide(ui).clicked().then_some(Command::MapVariant)
    }

    fn show_notes(&self, ui: &mut Ui) {
        let (colours, variant) = (Look::of(ui).colours, text::variant(self.rules().variant()));
        let name = shortened(&self.rules().to_string(), 60);
        for (heading, words) in [
            (say!(what_is_known), variant.known),
            (say!(source), variant.source),
            (say!(its_name), &name),
        ] {
            Text::new(heading, Type::Control, colours.text).show(ui);
            ui.add_space(-8.0);
            Text::new(words, Type::Note, colours.dim).show(ui);
        }
    }
}
