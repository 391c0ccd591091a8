//! Reads one rule of a definition.

use super::fields::{Field, Fields, Read};
use super::{Amount, Around, Definition, Family, Rule, RuleKind, Touching};
use crate::arithmetic::{Mark, Operation};

/// Each kind, with the keys that it takes besides `kind` and `says`.
const KINDS: [(&str, &[&str]); 9] = [
    ("different", &["in", "length", "from_one"]),
    ("count", &["in", "length", "of", "exactly", "at_most", "at_least", "name"]),
    ("sum", &["in", "length", "equals", "name"]),
    ("apart", &["touching", "of"]),
    ("no-run", &["length", "of"]),
    ("cages", &["operations"]),
    ("edges", &["marks"]),
    ("neighbours", &["around", "of"]),
    ("totals", &["in", "of"]),
];
const BOUNDS: [(&str, RuleKind); 3] = [
    ("exactly", RuleKind::Exactly),
    ("at_most", RuleKind::AtMost),
    ("at_least", RuleKind::AtLeast),
];
const TOUCHING: [(&str, Touching); 3] =
    [("sides", Touching::Sides), ("corners", Touching::Corners), ("knight", Touching::Knight)];
const AROUND: [(&str, Around); 3] =
    [("sides", Around::Sides), ("corners", Around::Corners), ("block", Around::Block)];
/// The board's own fields and the knobs that every grid has.
const TAKEN_NAMES: &str =
    "width height givens regions cages edges counts totals entries notes conflicts size hardest";

/// `so_far` has the symbols, and the rules before this one.
pub fn read(field: Field, so_far: &Definition) -> Read<Rule> {
    let keys_with = |own: &[&'static str]| [&["kind", "says"], own].concat();
    let mut every_key = keys_with(&KINDS.map(|kind| kind.1).concat());
    every_key.sort_unstable();
    every_key.dedup();
    let kind = field.table(&every_key)?.need("kind")?;
    let (name, keys) = kind.choice(&KINDS.map(|kind| (kind.0, kind)))?;
    let fields = field.table(&keys_with(keys))?;

    let (kind, amount) = kind_and_amount(name, field, &fields)?;
    let rule = Rule {
        kind,
        families: if keys.contains(&"in") { families(&fields)? } else { Vec::new() },
        of: fields.optional("of", |it| value(it, so_far))?,
        amount: amount.unwrap_or(Amount::ByTier([0; 10])),
        name: fields.optional("name", Field::name)?,
        says: fields
            .need("says")?
            .words(&["size", "count"][..1 + usize::from(amount.is_some())])?,
    };
    objection(&rule, so_far).map_or(Ok(rule), |cause| Err(field.fault(cause)))
}

fn kind_and_amount(name: &str, field: Field, fields: &Fields) -> Read<(RuleKind, Option<Amount>)> {
    let signs =
        |it: Field| it.choices(&Operation::ALL.map(|operation| (operation.sign(), operation)));
    let marks = |it: Field| it.choices(&Mark::ALL.map(|mark| (mark.name(), mark)));
    Ok(match name {
        "different" => match fields.optional("from_one", Field::switch)? {
            Some(true) => (RuleKind::OneToN, None),
            _ => (RuleKind::Different, None),
        },
        "count" => {
            let mut given =
                BOUNDS.into_iter().filter_map(|(key, kind)| Some((fields.get(key)?, kind)));
            let (Some((number, kind)), None) = (given.next(), given.next()) else {
                return Err(field.fault("a count takes one of `exactly`, `at_most` and `at_least`"));
            };
            (kind, Some(amount(number, 0)?))
        }
        "sum" => (RuleKind::Sum, Some(amount(fields.need("equals")?, 1)?)),
        "apart" => (RuleKind::Apart(fields.need("touching")?.choice(&TOUCHING)?), None),
        "no-run" => (RuleKind::NoRun, Some(amount(fields.need("length")?, 2)?)),
        "cages" => (RuleKind::Cages(signs(fields.need("operations")?)?), None),
        "edges" => (RuleKind::Edges(marks(fields.need("marks")?)?), None),
        "neighbours" => (RuleKind::Neighbours(fields.need("around")?.choice(&AROUND)?), None),
        _ => (RuleKind::Totals, None),
    })
}

fn amount(field: Field, least: u8) -> Read<Amount> {
    match field.is_text() {
        true => field.choice(&[("half", Amount::Half)]),
        false => field.by_tier(|it| it.number(least..=u8::MAX)).map(Amount::ByTier),
    }
}

fn families(fields: &Fields) -> Read<Vec<Family>> {
    let (list, length) = (fields.need("in")?, fields.optional("length", |it| it.number(2..=16))?);
    let runs = Family::Runs(length.unwrap_or(0));
    let families = list.choices(&[
        ("rows", Family::Rows),
        ("columns", Family::Columns),
        ("boxes", Family::Boxes),
        ("diagonals", Family::Diagonals),
        ("regions", Family::Regions),
        ("cages", Family::Cages),
        ("squares", Family::Squares),
        ("neighbours", Family::Neighbours),
        ("runs", runs),
    ])?;
    list.require(families.contains(&runs) == length.is_some(), "`runs` and `length` go together")?;
    Ok(families)
}

fn value(field: Field, definition: &Definition) -> Read<u8> {
    let symbols = (0..).zip(&definition.symbols).map(|(value, it)| (it.name.as_str(), value));
    match definition.symbols.is_empty() {
        true => field
            .number(1..=definition.digits.unwrap_or(definition.sizes.into_iter().fold(9, u8::min))),
        false => field.choice(&symbols.collect::<Vec<_>>()),
    }
}

/// Why a rule cannot join a definition, if it cannot.
fn objection(rule: &Rule, so_far: &Definition) -> Option<&'static str> {
    let (has_digits, is_in) = (so_far.symbols.is_empty(), |family| rule.families.contains(&family));
    let is_clue = matches!(
        rule.kind,
        RuleKind::Cages(_) | RuleKind::Edges(_) | RuleKind::Neighbours(_) | RuleKind::Totals
    );
    let is_alike =
        |other: &Rule| std::mem::discriminant(&other.kind) == std::mem::discriminant(&rule.kind);
    let is_taken = |name: &String| {
        TAKEN_NAMES.split(' ').any(|taken| taken == name)
            || so_far.rules.iter().any(|other| other.name.as_ref() == Some(name))
    };
    Some(match &rule.kind {
        _ if is_clue && so_far.rules.iter().any(is_alike) => "there is a rule of this kind already",
        _ if rule.amount.varies() && !rule.says.contains("{count}") => {
            "this number varies by tier, so `says` must tell it, with {count}"
        }
        _ if rule.name.as_ref().is_some_and(is_taken) => "this `name` is taken",
        _ if rule.name.is_some() && rule.amount == Amount::Half => "`half` cannot have a `name`",
        _ if is_in(Family::Regions) && so_far.regions.is_none() => {
            "say what `regions` are: \"equal\", \"free\", or the most cells in one"
        }
        RuleKind::OneToN | RuleKind::Sum | RuleKind::Cages(_) if !has_digits => {
            "this rule needs digits, not symbols"
        }
        RuleKind::Edges(marks) if !has_digits && marks.iter().any(|mark| mark.needs_digits()) => {
            "between symbols a mark is `=` or `x`"
        }
        RuleKind::Neighbours(_) if !so_far.is_two_valued() || rule.of.is_none() => {
            "counting neighbours needs two symbols, and `of` to say which is counted"
        }
        RuleKind::Totals
            if rule.families.iter().any(|it| !matches!(it, Family::Rows | Family::Columns)) =>
        {
            "totals are `in` rows and columns alone"
        }
        RuleKind::Totals if !has_digits && rule.of.is_none() => {
            "`of` must say which symbol is counted"
        }
        RuleKind::OneToN | RuleKind::Exactly | RuleKind::AtLeast | RuleKind::Sum
            if is_in(Family::Cages) =>
        {
            "cages are cut to fit the answer, so they take only `different` and `at_most`; use regions"
        }
        _ => return None,
    })
}
