//! Draws a scene as a standalone SVG picture.

mod element;
mod markup;

use std::fmt::{self, Write};

pub use markup::Escaped;
use markup::{centred, rectangle};

use super::{CHARACTER_WIDTH, LINE_HEIGHT, wrap};
use crate::Phrase;
use crate::scene::{Banner, Colour, Palette, Point, Rect, Scene, Swatch, Tone};

const MARGIN: i32 = 24;
const LEAST_WIDTH: i32 = 440;
const SIGN_SIDE: i32 = 44;
const HIGHLIGHT: Colour = Colour(0xf5a800);
const TITLE: &str = "font-size='22' font-weight='700'";
const STYLE: &str = "font-family='Inter, Segoe UI, DejaVu Sans, sans-serif' \
    stroke-linecap='round' stroke-linejoin='round'";

/// The scene with its title, goal and notes. The elements in `focus` are highlighted.
pub fn svg(scene: &Scene, focus: &[String]) -> String {
    let palette = scene.palette.clone().unwrap_or_default();
    let width = scene.width.max(LEAST_WIDTH);
    let mut page = Page { body: String::new(), palette, width, y: MARGIN };
    // Writing to a string cannot fail.
    let _ = page.draw(scene, focus);
    let (width, height) = (page.width + 2 * MARGIN, page.y + MARGIN);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='{} 0 {width} {height}' {STYLE}><title>{}</title>\
         <rect x='{0}' width='{width}' height='{height}' rx='12' fill='{}'/>\n{}</svg>\n",
        -MARGIN,
        Escaped(&scene.title),
        page.palette.page,
        page.body,
    )
}

/// An area of the scene's elements alone, for a page that sets the title and the rules itself.
pub fn svg_of_area(scene: &Scene, Rect { x, y, width, height }: Rect) -> String {
    let palette = scene.palette.clone().unwrap_or_default();
    let mut page = Page { body: String::new(), palette, width, y: 0 };
    // Writing to a string cannot fail.
    let _ = page.define_patterns().and_then(|()| page.elements(scene));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{x} {y} {width} {height}' {STYLE}>\
         <title>{}</title>\n{}</svg>\n",
        Escaped(&scene.title),
        page.body,
    )
}

struct Page {
    body: String,
    palette: Palette,
    width: i32,
    /// How far down the page is filled.
    y: i32,
}

impl Page {
    fn draw(&mut self, scene: &Scene, focus: &[String]) -> fmt::Result {
        let [ink, faint_ink] = [Tone::Paper, Tone::Muted].map(|tone| self.palette.swatch(tone).ink);
        self.define_patterns()?;
        match &scene.banner {
            Some(banner) => self.banner(&scene.title, banner)?,
            None => self.paragraph(&scene.title, TITLE, ink, self.width * 5 / 6)?,
        }
        self.paragraph(&scene.goal, "font-size='15'", ink, self.width)?;
        self.y += 10;
        let left = (self.width - scene.width) / 2;
        writeln!(self.body, "<g transform='translate({left} {})'>", self.y)?;
        self.elements(scene)?;
        let glow =
            format!("fill='{HIGHLIGHT}' fill-opacity='.18' stroke='{HIGHLIGHT}' stroke-width='2'");
        for element in focus.iter().filter_map(|id| scene.element(id)) {
            rectangle(&mut self.body, element.area, 4, &glow)?;
        }
        self.body.push_str("</g>\n");
        self.y += scene.height + 16;
        self.buttons(scene)?;
        let mut notes = scene.notes.iter();
        notes.try_for_each(|note| self.paragraph(note, "font-size='14'", faint_ink, self.width))
    }

    fn elements(&mut self, scene: &Scene) -> fmt::Result {
        scene.elements.iter().try_for_each(|it| element::draw(&mut self.body, it, &self.palette))
    }

    fn define_patterns(&mut self) -> fmt::Result {
        for Swatch { fill, ink, pattern, .. } in self.palette.tones.values() {
            if let Some((name, strokes, _)) = pattern.map(markup::texture) {
                writeln!(
                    self.body,
                    "<pattern id='{name}' width='10' height='10' patternUnits='userSpaceOnUse'>\
                     <rect width='10' height='10' fill='{fill}'/>\
                     <path d='{strokes}' fill='none' stroke='{ink}' stroke-width='1.2' opacity='.3'/></pattern>"
                )?;
            }
        }
        Ok(())
    }

    /// A band across the top, with the theme's sign in its corner.
    fn banner(&mut self, title: &Phrase, Banner { line, sign }: &Banner) -> fmt::Result {
        let (Palette { page, banner, .. }, above) =
            (self.palette.clone(), std::mem::take(&mut self.body));
        let room = self.width - SIGN_SIDE;
        self.y -= 6;
        self.paragraph(title, TITLE, page, room * 5 / 8)?;
        self.paragraph(line, "font-size='14' font-style='italic'", page, room)?;
        let words = std::mem::replace(&mut self.body, above);

        let (band, fill) = (
            Rect::new(-MARGIN, 0, self.width + 2 * MARGIN, self.y + 10),
            format!("fill='{banner}'"),
        );
        rectangle(&mut self.body, band, 12, &fill)?;
        rectangle(&mut self.body, Rect { y: 20, height: band.height - 20, ..band }, 0, &fill)?;
        let corner = Point::new(room, (band.height - SIGN_SIDE) / 2);
        sign.iter()
            .try_for_each(|&sign| markup::icon(&mut self.body, sign, corner, SIGN_SIDE, page))?;
        self.y = band.height + 14;
        self.body.write_str(&words)
    }

    fn paragraph(&mut self, words: &Phrase, style: &str, ink: Colour, width: i32) -> fmt::Result {
        for line in wrap(words, width * 6 / 5) {
            self.y += LINE_HEIGHT;
            let (y, line) = (self.y - 4, Escaped(&line));
            writeln!(self.body, "<text y='{y}' fill='{ink}' {style}>{line}</text>")?;
        }
        self.y += 6;
        Ok(())
    }

    fn buttons(&mut self, scene: &Scene) -> fmt::Result {
        let (Swatch { fill, ink, .. }, mut x) = (self.palette.swatch(Tone::Ink), 0);
        for caption in scene.actions.iter().map(|action| scene.caption(action)) {
            let width = caption.chars().count() as i32 * CHARACTER_WIDTH + 30;
            if x > 0 && x + width > self.width {
                (x, self.y) = (0, self.y + 38);
            }
            let area = Rect::new(x, self.y, width, 30);
            rectangle(&mut self.body, area, 15, &format!("fill='{fill}'"))?;
            centred(&mut self.body, area.centre(), 14, ink, 600, &caption)?;
            x += width + 8;
        }
        self.y += if x > 0 { 42 } else { 0 };
        Ok(())
    }
}
