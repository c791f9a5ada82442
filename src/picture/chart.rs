//! Bar charts of two chances. They have their own background, so they look the same in both of Discord's themes, and
//! large text for phones.

use super::{
    PictureError,
    canvas::{Canvas, Colour, Point, rectangle},
};

const WIDTH: f32 = 720.;
const PANEL_HEIGHT: f32 = 410.;
const MARGIN: f32 = 10.;
const BAR_WIDTH: f32 = 38.;
const BAR_PITCH: f32 = 43.;
const FULL_BAR_HEIGHT: f32 = 195.;
const BASELINE: f32 = 330.;
const TEXT_SIZE: f32 = 26.;

const BACKGROUND: Colour = Colour(0x20_23_1d);
const HIGHLIGHT: Colour = Colour(0x41_48_38);
const TEXT_COLOUR: Colour = Colour(0xf7_f5_ec);
const SERIES: [Colour; 2] = [Colour(0xf5_d2_5a), Colour(0x8f_d3_ff)];

pub struct ChartPanel {
    pub title: String,
    /// The first is drawn solid and the second hollow.
    pub series: [String; 2],
    /// Up to seven columns fit.
    pub columns: Vec<ChartColumn>,
}

pub struct ChartColumn {
    pub label: String,
    /// A second line under the label.
    pub note: String,
    /// Each bar's percentage, and the text above it.
    pub bars: [(f64, String); 2],
    pub current: bool,
}

pub fn png(panels: &[ChartPanel]) -> Result<Vec<u8>, PictureError> {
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

impl ChartPanel {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(&self.title, (WIDTH / 2., 32.), 32., TEXT_COLOUR);
        for (series, name) in self.series.iter().enumerate() {
            let middle = WIDTH * (0.29 + 0.46 * series as f32);
            let width = canvas.width(name, TEXT_SIZE);
            bar(canvas, series, (middle - width / 2. - 34., 61.), 24., 24.);
            canvas.text(name, (middle, 73.), TEXT_SIZE, SERIES[series]);
        }

        let pitch = (WIDTH - 2. * MARGIN) / self.columns.len() as f32;
        for (at, column) in self.columns.iter().enumerate() {
            let middle = MARGIN + pitch * (at as f32 + 0.5);
            if column.current {
                canvas.fill(&rectangle((middle - pitch / 2., 100.), pitch, PANEL_HEIGHT - 108.), HIGHLIGHT);
            }
            for (series, (percent, figure)) in column.bars.iter().enumerate() {
                let x = middle + BAR_PITCH * (series as f32 - 0.5);
                let height = FULL_BAR_HEIGHT * *percent as f32 / 100.;
                bar(canvas, series, (x - BAR_WIDTH / 2., BASELINE - height), BAR_WIDTH, height);
                let size = TEXT_SIZE * (BAR_PITCH / canvas.width(figure, TEXT_SIZE)).min(1.);
                canvas.text(figure, (x, BASELINE - height - 16.), size, SERIES[series]);
            }
            canvas.text(&column.label, (middle, BASELINE + 23.), 30., TEXT_COLOUR);
            canvas.text(&column.note, (middle, BASELINE + 55.), TEXT_SIZE, TEXT_COLOUR);
        }
        canvas.fill(&rectangle((MARGIN, BASELINE), WIDTH - 2. * MARGIN, 2.), TEXT_COLOUR);
    }
}
