//! A combatant's token. The players' are round, and NPCs' square.

use super::colours::{DOWN, HIDDEN, HIGHLIGHT, INK, NPC, PARTY, WHITE};
use crate::{
    picture::canvas::{self, Canvas, Point, Shape},
    rules::{
        combat::situation::CoverExtent,
        map::{hex::Bearing, token::Token},
    },
};

/// The token of someone who is prone is this much lower than it is wide.
const PRONE_HEIGHT: f32 = 0.58;

fn body(token: &Token, (x, y): Point, across: f32, down: f32) -> Shape {
    if token.is_npc {
        let (across, down) = (across * 0.92, down * 0.92);
        canvas::rectangle((x - across, y - down), 2.0 * across, 2.0 * down)
    } else {
        canvas::oval((x, y), across, down)
    }
}

/// A short text on a disc.
pub fn badge(canvas: &mut Canvas, text: &str, center: Point, radius: f32) {
    canvas.fill(&canvas::circle(center, radius * 1.15), INK);
    canvas.fill(&canvas::circle(center, radius), HIGHLIGHT);
    canvas.text(text, center, radius * if text.len() > 1 { 1.3 } else { 1.8 }, INK);
}

/// The arrow of an overwatch. It reaches into the next hex, so it is drawn after all tokens.
pub fn arrow(canvas: &mut Canvas, bearing: Bearing, (x, y): Point, radius: f32) {
    let (across, up) = bearing.degrees().to_radians().sin_cos();
    let at = |ahead: f32, aside: f32| {
        (x + (across * ahead + up * aside) * radius, y + (across * aside - up * ahead) * radius)
    };
    let arrow = canvas::polygon(&[at(1.85, 0.0), at(1.15, 0.45), at(1.15, -0.45)]);
    canvas.outline(&arrow, WHITE, radius * 0.2);
    canvas.fill(&arrow, INK);
}

pub fn draw(canvas: &mut Canvas, token: &Token, center: Point, radius: f32) {
    let (x, y) = center;
    let height = if token.is_prone { radius * PRONE_HEIGHT } else { radius };
    let rim = |canvas: &mut Canvas, width: f32, colour| {
        canvas.fill(&body(token, center, radius * (1.0 + width), height + radius * width), colour);
    };
    if token.is_up {
        rim(canvas, 0.38, INK);
        rim(canvas, 0.3, HIGHLIGHT);
    } else {
        rim(canvas, 0.1, WHITE);
    }
    let colour = match token {
        Token { is_down: true, .. } => DOWN,
        Token { is_hidden: true, .. } => HIDDEN,
        Token { is_npc: true, .. } => NPC,
        _ => PARTY,
    };
    rim(canvas, 0.0, colour);
    if token.is_down {
        let corner = |across: f32, down: f32| (x + across * radius * 0.95, y + down * height * 0.95);
        let cross = [(corner(-1.0, -1.0), corner(1.0, 1.0)), (corner(-1.0, 1.0), corner(1.0, -1.0))];
        canvas.outline(&canvas::lines(cross), INK, radius * 0.2);
    }
    let size = radius * 1.15;
    canvas.text(&token.label, center, size.min(size * radius * 1.8 / canvas.width(&token.label, size).max(1.0)), WHITE);
    if token.cover != CoverExtent::None {
        let top = if token.cover == CoverExtent::Full { -height - radius * 0.22 } else { height * 0.2 };
        let corners = [(-1.0, top), (-1.0, height + radius * 0.22), (1.0, height + radius * 0.22), (1.0, top)];
        let corners = corners.map(|(side, down)| (x + side * radius * 1.2, y + down));
        let sides = if token.cover == CoverExtent::Full { 4 } else { 3 };
        let shield = canvas::lines((0..sides).map(|at| (corners[at], corners[(at + 1) % corners.len()])));
        canvas.outline(&shield, INK, radius * 0.26);
    }
    if token.is_suppressed {
        badge(canvas, "!", (x + radius * 0.95, y - height - radius * 0.05), radius * 0.42);
    }
    if token.is_hidden {
        badge(canvas, "?", (x - radius * 0.95, y - height - radius * 0.05), radius * 0.42);
    }
}
