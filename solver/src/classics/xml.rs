//! The records of a pack of puzzles in XML.

use xmlparser::{ElementEnd, Token, Tokenizer};

use crate::ReadError;

/// An element that holds one puzzle.
#[derive(Default)]
pub struct Record<'a> {
    pub line: usize,
    pub attributes: Vec<(&'a str, &'a str)>,
    /// The line, name and text of each element inside it.
    pub children: Vec<(usize, &'a str, &'a str)>,
}

/// What `parse` makes of each element called `name`, or nothing if `text` has no `root` element.
/// Broken XML ends the list with an error.
pub fn read<T>(
    text: &str,
    root: &str,
    name: &str,
    parse: impl Fn(Record) -> Result<T, ReadError>,
) -> Option<Vec<Result<T, ReadError>>> {
    let xml = text.trim_start_matches('\u{feff}').trim();
    if !xml.starts_with('<') || !xml.contains(&format!("<{root}")) {
        return None;
    }
    let first_line = 1 + text[..text.find('<')?].matches('\n').count();
    let (mut found, mut line, mut counted) = (Vec::new(), first_line, 0);
    // The record that is being read, and how many elements lie around it.
    let (mut open, mut depth) = (None::<(Record, usize)>, 0_usize);
    for token in Tokenizer::from(xml) {
        let Ok(token) = token else {
            found.push(Err(ReadError::new(line, "the XML is broken from here on")));
            return Some(found);
        };
        line += xml[counted..token.span().end()].matches('\n').count();
        counted = token.span().end();
        match (token, &mut open) {
            (Token::ElementStart { local, .. }, None) if local.eq_ignore_ascii_case(name) => {
                open = Some((Record { line, ..Record::default() }, depth));
            }
            (Token::ElementStart { local, .. }, Some((record, _))) => {
                record.children.push((line, local.as_str(), ""));
            }
            (Token::Attribute { local, value, .. }, Some((record, outer))) if depth == *outer => {
                record.attributes.push((local.as_str(), value.as_str()));
            }
            (Token::Text { text } | Token::Cdata { text, .. }, Some((record, outer))) => {
                let child = record.children.last_mut().filter(|_| depth > *outer + 1);
                child.into_iter().for_each(|child| child.2 = text.as_str());
            }
            (Token::ElementEnd { end: ElementEnd::Open, .. }, _) => depth += 1,
            (Token::ElementEnd { end, .. }, _) => {
                depth = depth.saturating_sub(usize::from(end != ElementEnd::Empty));
                let closed = open.take_if(|(_, outer)| *outer == depth);
                found.extend(closed.map(|(record, _)| parse(record)));
            }
            _ => {}
        }
    }
    if depth > 0 || open.is_some() {
        found.push(Err(ReadError::new(line, "the XML is cut short, or a tag is never closed")));
    }
    Some(found)
}
