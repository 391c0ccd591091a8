//! Reads a definition, and refuses one that is wrong by its line.

use puzzlewright_kit::ReadError;
use puzzlewright_kit::scene::Tone;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fields::{Field, Fields, Read, line_at};
use super::{Definition, Family, Givens, MOST_CAGE_CELLS, Regions, SIZES, Symbol, rules};
use crate::ladder::{Measures, StatedLadder};
use crate::reasoning::Level;

const MOST_BYTES: usize = 16 << 10;
const MOST_RULES: usize = 12;
const KEYS: [&str; 12] = [
    "id",
    "title",
    "about",
    "example",
    "sizes",
    "digits",
    "symbols",
    "givens",
    "regions",
    "cage_cells",
    "rules",
    "ladder",
];
const GIVENS: [(&str, Givens); 3] =
    [("none", Givens::None), ("few", Givens::Few), ("many", Givens::Many)];
/// Red is kept for what is wrong.
const TONES: [(&str, Tone); 9] = [
    ("muted", Tone::Muted),
    ("ink", Tone::Ink),
    ("wood", Tone::Wood),
    ("metal", Tone::Metal),
    ("sky", Tone::Sky),
    ("blue", Tone::Blue),
    ("green", Tone::Green),
    ("gold", Tone::Gold),
    ("violet", Tone::Violet),
];

impl Definition {
    pub fn read(source: &str) -> Read<Self> {
        if source.len() > MOST_BYTES {
            return Err(ReadError::new(1, "a definition may be at most 16 KiB"));
        }
        let table = DeTable::parse(source).map_err(|error| {
            ReadError::new(line_at(source, error.span().map_or(0, |it| it.start)), error.message())
        })?;
        let file = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
        let fields = Field::new(source, "the file", &file).table(&KEYS)?;

        let title = fields.need("title")?.words(&[])?;
        let cage_cells = |it: Field| it.by_tier(|it| it.number(2..=MOST_CAGE_CELLS as u8));
        let mut definition = Self {
            id: fields.need("id")?.name()?,
            about: fields.optional("about", |it| it.words(&[]))?.unwrap_or_else(|| title.clone()),
            title,
            example: fields.optional("example", |it| it.words(&[]))?,
            sizes: fields.need("sizes")?.by_tier(|it| it.number(SIZES))?,
            digits: fields.optional("digits", |it| it.number(2..=9))?,
            givens: fields.optional("givens", |it| it.choice(&GIVENS))?.unwrap_or_default(),
            regions: fields.optional("regions", regions)?,
            cage_cells: fields.optional("cage_cells", cage_cells)?.unwrap_or([4; 10]),
            ladder: fields.optional("ladder", ladder)?.unwrap_or_default(),
            ..Self::default()
        };
        fields.optional("symbols", |list| definition.add_symbols(list))?;
        let rules = fields.need("rules")?;
        rules.require((1..=MOST_RULES).contains(&rules.items().len()), "give 1 to 12 rules")?;
        for field in rules.items() {
            definition.rules.push(rules::read(field, &definition)?);
        }
        definition.check_together(&fields)?;
        Ok(definition)
    }

    fn add_symbols(&mut self, list: Field) -> Read<()> {
        list.require(self.digits.is_none(), "a cell holds `digits` or `symbols`, not both")?;
        list.require((2..=9).contains(&list.items().len()), "give 2 to 9 symbols")?;
        for item in list.items() {
            let fields = item.table(&["name", "plural", "sign", "picture", "tone", "blank"])?;
            let (name, sign) = (fields.need("name")?.name()?, fields.need("sign")?.words(&[])?);
            item.require(sign.chars().count() == 1, "a `sign` is one character")?;
            let is_new = self.symbols.iter().all(|other| other.name != name && other.sign != sign);
            item.require(is_new, "each symbol needs a name and a sign of its own")?;
            if fields.optional("blank", Field::switch)? == Some(true) {
                item.require(self.symbols.is_empty(), "only the first symbol can be `blank`")?;
                self.has_blank = true;
            }
            self.symbols.push(Symbol {
                plural: fields
                    .optional("plural", |it| it.words(&[]))?
                    .unwrap_or(format!("{name}s")),
                name,
                sign,
                picture: fields.optional("picture", picture)?,
                tone: fields.optional("tone", |it| it.choice(&TONES))?,
            });
        }
        Ok(())
    }

    /// Refuses parts that are each well formed, and do not go together.
    fn check_together(&self, fields: &Fields) -> Read<()> {
        let (sizes, rules) = (fields.need("sizes")?, fields.need("rules")?);
        if let Some((size, cause)) =
            self.sizes.iter().find_map(|&size| Some((size, self.unfit_size(size)?)))
        {
            return Err(sizes.fault(format_args!("size {size} will not do: {cause}")));
        }
        if let Some(regions) = fields.get("regions") {
            regions.require(self.uses(Family::Regions), "no rule is `in` the regions")?;
            let has_one_outline = !self.uses(Family::Boxes);
            regions.require(has_one_outline, "a grid has boxes or regions, not both")?;
        }
        let has_cages = self.operations().is_some();
        rules.require(
            has_cages || !self.uses(Family::Cages) && fields.get("cage_cells").is_none(),
            "there are no cages without a rule of the kind `cages`",
        )?;
        let has_clues = self.givens != Givens::None
            || has_cages
            || self.regions.is_some()
            || self.marks().is_some()
            || self.neighbours().is_some()
            || self.totals().is_some();
        rules.require(has_clues, "nothing can be shown as a clue; try `givens = \"many\"`")
    }
}

fn regions(field: Field) -> Read<Regions> {
    match field.is_text() {
        true => field.choice(&[("equal", Regions::Equal), ("free", Regions::Free)]),
        false => field.number(2..=9).map(Regions::Small),
    }
}

fn picture(field: Field) -> Read<String> {
    let path = field.text()?;
    let is_path = path.chars().all(|it| it.is_ascii_alphanumeric() || " .,-".contains(it));
    field.require(is_path, "a `picture` is SVG path data, such as \"M4 4L20 20\"")?;
    Ok(path.into())
}

fn ladder(field: Field) -> Read<StatedLadder> {
    let fields = field.table(&["hardest", "scores", "steps"])?;
    let level = |it: Field| it.choice(&Level::ALL.map(|level| (level.name(), level)));
    let hardest = fields.need("hardest")?.by_tier(level)?;
    let Some(scores) = fields.get("scores") else {
        field.require(fields.get("steps").is_none(), "`steps` goes with `scores`")?;
        return Ok(StatedLadder::Hardest(hardest));
    };
    let steps = fields.need("steps")?;
    let measures = Measures {
        hardest,
        scores: scores.by_tier(|it| it.number(0..=100_000))?,
        steps: steps.by_tier(|it| it.number(1..=1_000))?,
    };
    scores.require(measures.scores.is_sorted_by(|low, high| low < high), "`scores` must rise")?;
    steps.require(measures.steps.is_sorted(), "`steps` must not fall")?;
    Ok(StatedLadder::Whole(measures))
}
