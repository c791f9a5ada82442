//! Bar charts of two chances. They bring their own background, so they read the same in both of
//! Discord's themes, and large text for a phone.

use super::{
    PictureError,
    canvas::{Canvas, Colour, Point, rectangle},
};

const WIDTH: f32 = 720.;
const PANEL_HEIGHT: f32 = 410.;
const MARGIN: f32 = 10.;
const BAR_WIDTH: f32 = 38.;
const BAR_PITCH: f32 = 43.;
const FULL_BAR: f32 = 195.;
const FLOOR: f32 = 330.;
const TEXT: f32 = 26.;

const BACKGROUND: Colour = Colour(0x20_23_1d);
const CURRENT: Colour = Colour(0x41_48_38);
const WORDS: Colour = Colour(0xf7_f5_ec);
const SERIES: [Colour; 2] = [Colour(0xf5_d2_5a), Colour(0x8f_d3_ff)];

pub struct Panel {
    pub title: String,
    /// The first is drawn solid and the second hollow.
    pub series: [&'static str; 2],
    /// Seven fit.
    pub columns: Vec<Column>,
}

pub struct Column {
    pub label: String,
    /// A second line under the label.
    pub note: String,
    /// Each one's percentage, and the figure above it.
    pub bars: [(f64, String); 2],
    pub current: bool,
}

pub fn png(panels: &[Panel]) -> Result<Vec<u8>, PictureError> {
    let mut canvas = Canvas::new(WIDTH as u32, PANEL_HEIGHT as u32 * panels.len() as u32, Some(BACKGROUND))?;
    for (at, panel) in panels.iter().enumerate() {
        canvas.origin = (0., PANEL_HEIGHT * at as f32);
        panel.draw(&mut canvas);
    }
    canvas.png()
}

fn bar(canvas: &mut Canvas, series: usize, (left, top): Point, width: f32, height: f32) {
    const EDGE: f32 = 4.;
    canvas.fill(&rectangle((left, top), width, height), SERIES[series]);
    if series > 0 {
        canvas.fill(&rectangle((left + EDGE, top + EDGE), width - 2. * EDGE, height - 2. * EDGE), BACKGROUND);
    }
}

impl Panel {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(&self.title, (WIDTH / 2., 32.), 32., WORDS);
        for (series, name) in self.series.into_iter().enumerate() {
            let (middle, width) = (WIDTH * (0.29 + 0.46 * series as f32), canvas.width(name, TEXT));
            bar(canvas, series, (middle - width / 2. - 34., 61.), 24., 24.);
            canvas.text(name, (middle, 73.), TEXT, SERIES[series]);
        }

        let pitch = (WIDTH - 2. * MARGIN) / self.columns.len() as f32;
        for (at, column) in self.columns.iter().enumerate() {
            let middle = MARGIN + pitch * (at as f32 + 0.5);
            if column.current {
                canvas.fill(&rectangle((middle - pitch / 2., 100.), pitch, PANEL_HEIGHT - 108.), CURRENT);
            }
            for (series, (percent, figure)) in column.bars.iter().enumerate() {
                let (x, height) = (middle + BAR_PITCH * (series as f32 - 0.5), FULL_BAR * *percent as f32 / 100.);
                bar(canvas, series, (x - BAR_WIDTH / 2., FLOOR - height), BAR_WIDTH, height);
                let size = TEXT * (BAR_PITCH / canvas.width(figure, TEXT)).min(1.);
                canvas.text(figure, (x, FLOOR - height - 16.), size, SERIES[series]);
            }
            canvas.text(&column.label, (middle, FLOOR + 23.), 30., WORDS);
            canvas.text(&column.note, (middle, FLOOR + 55.), TEXT, WORDS);
        }
        canvas.fill(&rectangle((MARGIN, FLOOR), WIDTH - 2. * MARGIN, 2.), WORDS);
    }
}
