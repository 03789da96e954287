//! Lets straight code try every sense of every word: it is run once for each sequence of picks.

use std::cell::{Cell, RefCell};

#[derive(Default)]
pub(super) struct Choices {
    /// For each pick of this run: which option, and of how many.
    picks: RefCell<Vec<(usize, usize)>>,
    next: Cell<usize>,
}

impl Choices {
    pub fn pick<T: Clone>(&self, options: &[T]) -> Option<T> {
        if options.len() < 2 {
            return options.first().cloned();
        }
        let (mut picks, nth) = (self.picks.borrow_mut(), self.next.replace(self.next.get() + 1));
        if nth == picks.len() {
            picks.push((0, options.len()));
        }
        options.get(picks.get(nth)?.0).cloned()
    }

    /// Moves on to the next sequence, if there is one.
    pub fn advance(&mut self) -> bool {
        let picks = self.picks.get_mut();
        self.next.set(0);
        while let Some((picked, of)) = picks.pop() {
            if picked + 1 < of {
                picks.push((picked + 1, of));
                return true;
            }
        }
        false
    }
}
