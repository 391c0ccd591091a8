//! The lock, the cards on the table, and the draw pile.

use super::*;

const CARD_WIDTH: i32 = 180;
const CARD_HEIGHT: i32 = 120;

impl View for Form<Codebreaker> {
    fn scene(&self, state: &State) -> Scene {
        let title = match self.slots() {
            MAX_DIGITS => Phrase::new("codebreaker.intrusion", "Intrusion"),
            _ => Phrase::new("codebreaker.title", "Codebreaker"),
        };
        let mut scene = self.blank_scene(
            title,
            Phrase::new(
                "codebreaker.goal",
                "Work out the code from the cards. Set the dials, then submit.",
            ),
        );
        let columns = if self.evidence.len() > 5 { 4 } else { 3 };
        self.add_padlock(&mut scene, state, columns * CARD_WIDTH / 2);
        let top = scene.height + 20;
        let place = |at: usize| {
            Rect::new(
                at as i32 % columns * CARD_WIDTH,
                top + at as i32 / columns * CARD_HEIGHT,
                CARD_WIDTH,
                CARD_HEIGHT,
            )
        };
        let mut left = 0;
        for (at, card) in self.cards().enumerate() {
            match at.checked_sub(self.dealt()).is_none_or(|secret| state.has_found(secret)) {
                true => add_card(&mut scene, card, at + 1, place(at - left)),
                false => left += 1,
            }
        }
        if left > 0 {
            let label =
                Phrase::new("codebreaker.pile", "the draw pile, of {left} {left:card|cards}")
                    .with("left", left);
            let pile = Element::new(
                "pile",
                "pile",
                place(self.cards().count() - left).inset(20),
                Shape::Tile,
                label,
            );
            scene.add(pile.glyph(format_args!("+{left}")).tone(Tone::Ink));
            scene.actions.push("draw".into());
        }
        scene.notes.push(Phrase::new("codebreaker.rule", "No digit is in the code twice. ● counts the code's digits that a guess has in the right place, and ○ those that it has only elsewhere. Drawing a card costs time."));
        let warnings = [
            (
                self.ghosts > 0,
                Phrase::new(
                    "codebreaker.noisy",
                    "This room is noisy: exactly one card lies, by one in one count.",
                ),
            ),
            (
                self.held_back > 0,
                Phrase::new(
                    "codebreaker.locked",
                    "This room is locked: cards that you need are still in the pile.",
                ),
            ),
        ];
        scene
            .notes
            .extend(warnings.into_iter().filter_map(|(applies, note)| applies.then_some(note)));
        scene
    }
}

fn add_card(scene: &mut Scene, card: &Card, number: usize, area: Rect) {
    let (rarity, tone) = match card.rarity {
        Rarity::Common => (Phrase::new("codebreaker.common", "common"), Tone::Muted),
        Rarity::Uncommon => (Phrase::new("codebreaker.uncommon", "uncommon"), Tone::Green),
        Rarity::Rare => (Phrase::new("codebreaker.rare", "rare"), Tone::Blue),
        Rarity::Epic => (Phrase::new("codebreaker.epic", "epic"), Tone::Violet),
        Rarity::Legendary => (Phrase::new("codebreaker.legendary", "legendary"), Tone::Gold),
    };
    let name = match card.power_up() {
        None => rarity,
        Some(PowerUp::Oracle) => Phrase::new("codebreaker.oracle", "Oracle"),
        Some(PowerUp::Sniper) => Phrase::new("codebreaker.sniper", "Sniper"),
        Some(PowerUp::Void) => Phrase::new("codebreaker.void", "Void"),
        Some(PowerUp::Probe) => Phrase::new("codebreaker.probe", "Probe"),
    };
    // A ghost gives itself away only by a rarity that its counts do not earn.
    let heading = match card.earned_rarity().is_some_and(|earned| earned != card.rarity) {
        true => Phrase::new("codebreaker.heading.flickering", "{number} ~ {name}"),
        false => Phrase::new("codebreaker.heading", "{number} · {name}"),
    };
    let misplaced = card.misplaced.map_or("?".into(), |count| count.to_string());
    let label = Phrase::new(
        "codebreaker.card",
        "card {number}: {guess}, with {placed} placed and {misplaced} misplaced",
    );
    let label = label
        .with("number", number)
        .with("guess", spell_digits(&card.guess))
        .with("placed", card.placed)
        .with("misplaced", &*misplaced);
    let part = |id: &str, role, area, shape| {
        Element::new(format_args!("card{number}{id}"), role, area, shape, label.clone())
    };
    scene.add(
        part("", "card", area, Shape::Card)
            .text(heading.with("number", number).with("name", name))
            .tone(tone),
    );
    let left = area.centre().x - 15 * card.guess.len() as i32;
    for (at, digit) in (0..).zip(card.guess) {
        scene.add(
            part(
                &format!("-{at}"),
                "digit",
                Rect::new(left + 30 * at, area.y + 42, 30, 36),
                Shape::Cell,
            )
            .glyph(digit),
        );
    }
    let counts = part(
        "-counts",
        "counts",
        Rect::new(area.x + 20, area.y + 82, CARD_WIDTH - 40, 30),
        Shape::None,
    );
    scene.add(counts.glyph(format_args!("● {}   ○ {misplaced}", card.placed)));
}
