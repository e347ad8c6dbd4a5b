//! Keeping the open lesson, review and second try in the save, so that a restart returns to them.

use super::App;
use crate::store::{OpenCourse, OpenReview, View};

impl App {
    pub(super) fn note_place(&mut self) {
        let recent = self.state.slots.records().recent_games();
        let review = self.review.as_ref().and_then(|review| {
            let recent = match review.is_current() {
                true => None,
                false => Some(recent.iter().position(|game| game == review.live())?),
            };
            Some(OpenReview { recent, step: review.step() })
        });
        let (course, retrying) = (self.learn.course(), self.play.hides_answer());
        self.state.view = View { course, review, retrying, ..self.state.view };
    }

    pub(super) fn return_to_place(&mut self) {
        let View { course, review, retrying, .. } = self.state.view;
        match course {
            Some(OpenCourse::Lesson(it)) => self.learn.open_lesson(it, &mut self.state.progress),
            Some(OpenCourse::Drills) => self.learn.drill(&self.state.progress.drills),
            None => {}
        }
        if let Some(OpenReview { recent, step }) = review {
            match recent {
                Some(index) => self.review_recent(index),
                None => self.review_table(),
            }
            self.review.iter_mut().for_each(|review| review.go_to(step));
        }
        if retrying && !self.state.slots.on_table().is_ranked() {
            self.play.expect_retry();
        }
    }
}
