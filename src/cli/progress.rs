//! A progress bar for long work, on a terminal only.

use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// Work that ends sooner than this shows no bar.
const SHOW_AFTER: Duration = Duration::from_millis(300);

/// The bar clears itself when dropped.
pub(super) struct Progress {
    bar: ProgressBar,
    reveal: Once,
}

impl Progress {
    pub(super) fn new(label: &'static str, steps: usize) -> Self {
        let style =
            ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}").expect("the template is valid");
        let bar = ProgressBar::with_draw_target(Some(steps as u64), ProgressDrawTarget::hidden());
        Self {
            bar: bar.with_style(style).with_message(label).with_finish(ProgressFinish::AndClear),
            reveal: Once::new(),
        }
    }

    pub(super) fn step(&self) {
        if self.bar.elapsed() > SHOW_AFTER {
            // This target draws nothing unless standard error is a terminal.
            self.reveal.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(1);
    }
}
