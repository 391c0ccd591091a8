//! A linked module, with what each of its functions and constants refers to.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Context, Result, bail};
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, Export, FuncType, FunctionBody, Global, Import,
    KnownCustom, Linking, MemoryType, Operator, Parser, Payload, RelocationEntry, RelocationType,
    SymbolInfo, TypeRef,
};

/// Something that code or data can refer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Function(u32),
    /// The bytes between two addresses.
    Data(u32, u32),
}

pub struct Function<'a> {
    pub name: String,
    pub signature: u32,
    /// An import has none.
    pub body: Option<FunctionBody<'a>>,
}

#[derive(Default)]
pub struct Linked<'a> {
    pub signatures: Vec<FuncType>,
    pub imports: Vec<Import<'a>>,
    pub functions: Vec<Function<'a>>,
    pub globals: Vec<Global<'a>>,
    pub exports: Vec<Export<'a>>,
    pub memory: Option<MemoryType>,
    /// By slot: the function that a pointer with that value calls.
    pub table: BTreeMap<u32, u32>,
    /// The memory as it starts, from address 0.
    pub image: Vec<u8>,
    /// The constants lie below this address.
    pub first_writable: u32,
    references: BTreeMap<Item, BTreeSet<Item>>,
}

/// What the linker kept for tools, by offsets within the code and data sections.
#[derive(Default)]
struct Notes<'a> {
    symbols: Vec<SymbolInfo<'a>>,
    bodies: BTreeMap<u32, Item>,
    /// The offset of each data segment's bytes, and their address.
    segments: Vec<(u32, u32)>,
    in_code: Vec<RelocationEntry>,
    in_data: Vec<RelocationEntry>,
}

impl<'a> Linked<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let (mut linked, mut notes, mut code_start) = (Self::default(), Notes::default(), 0);
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                Payload::TypeSection(all) => {
                    linked.signatures =
                        all.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
                }
                Payload::ImportSection(all) => {
                    for import in all.into_imports() {
                        let import = import?;
                        let TypeRef::Func(signature) = import.ty else { bail!("{import:?}") };
                        linked.declare(signature);
                        linked.imports.push(import);
                    }
                }
                Payload::FunctionSection(all) => {
                    all.into_iter().try_for_each(|it| it.map(|it| linked.declare(it)))?;
                }
                Payload::MemorySection(all) => {
                    linked.memory = all.into_iter().next().transpose()?
                }
                Payload::GlobalSection(all) => linked.globals = listed(all)?,
                Payload::ExportSection(all) => linked.exports = listed(all)?,
                Payload::ElementSection(all) => {
                    for element in listed(all)? {
                        if let ElementKind::Active { offset_expr, .. } = element.kind
                            && let ElementItems::Functions(functions) = element.items
                        {
                            linked
                                .table
                                .extend((constant(&offset_expr)?..).zip(listed(functions)?));
                        }
                    }
                }
                Payload::CodeSectionStart { unchecked_range, .. } => {
                    code_start = unchecked_range.start
                }
                Payload::CodeSectionEntry(body) => {
                    let index = linked.imports.len() + notes.bodies.len();
                    let offset = (body.range().start - code_start) as u32;
                    notes.bodies.insert(offset, Item::Function(index as u32));
                    linked.functions[index].body = Some(body);
                }
                Payload::DataSection(all) => {
                    let start = all.range().start;
                    for segment in listed(all)? {
                        let DataKind::Active { offset_expr, .. } = segment.kind else { continue };
                        let address = constant(&offset_expr)?;
                        let offset = (segment.range.end - start) as u32 - segment.data.len() as u32;
                        notes.segments.push((offset, address));
                        linked.image.resize(address as usize, 0);
                        linked.image.extend(segment.data);
                    }
                }
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Linking(linking) => {
                        for subsection in linking {
                            if let Linking::SymbolTable(all) = subsection? {
                                notes.symbols = listed(all)?;
                            }
                        }
                    }
                    KnownCustom::Reloc(all) if section.name() == "reloc.CODE" => {
                        notes.in_code = listed(all.entries())?;
                    }
                    KnownCustom::Reloc(all) if section.name() == "reloc.DATA" => {
                        notes.in_data = listed(all.entries())?;
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        // The linker puts `.rodata` first, and `.data` after it.
        linked.first_writable = notes.segments.get(1).context("the module has no `.data`")?.1;
        linked.follow(&notes)?;
        Ok(linked)
    }

    pub fn references(&self, item: Item) -> impl Iterator<Item = Item> {
        self.references.get(&item).into_iter().flatten().copied()
    }

    pub fn bytes(&self, addresses: &Range<u32>) -> &[u8] {
        &self.image[addresses.start as usize..addresses.end as usize]
    }

    fn declare(&mut self, signature: u32) {
        self.functions.push(Function { name: String::new(), signature, body: None });
    }

    fn follow(&mut self, notes: &Notes) -> Result<()> {
        if notes.in_code.is_empty() {
            bail!("the module was linked without `--emit-relocs`");
        }
        let items: Vec<Option<Item>> = notes.symbols.iter().map(|it| notes.item(it)).collect();
        let target = |it: &RelocationEntry| {
            (it.ty != RelocationType::TypeIndexLeb).then(|| items[it.index as usize]).flatten()
        };
        for symbol in &notes.symbols {
            if let &SymbolInfo::Func { index, name: Some(name), .. } = symbol {
                self.functions[index as usize].name =
                    format!("{:#}", rustc_demangle::demangle(name));
            }
        }
        for relocation in &notes.in_code {
            let (_, &holder) =
                notes.bodies.range(..=relocation.offset).last().context("no body")?;
            self.references.entry(holder).or_default().extend(target(relocation));
        }
        let address = |offset: u32| {
            let segment = notes.segments.iter().rfind(|segment| segment.0 <= offset)?;
            Some(segment.1 + offset - segment.0)
        };
        let pointers: BTreeMap<u32, Item> =
            notes.in_data.iter().filter_map(|it| address(it.offset).zip(target(it))).collect();
        for &item in items.iter().flatten() {
            if let Item::Data(start, end) = item {
                self.references.insert(item, pointers.range(start..end).map(|it| *it.1).collect());
            }
        }
        Ok(())
    }
}

impl Notes<'_> {
    /// Nothing for a global or a table, and for data that starts as zeros.
    fn item(&self, symbol: &SymbolInfo) -> Option<Item> {
        match *symbol {
            SymbolInfo::Func { index, .. } => Some(Item::Function(index)),
            SymbolInfo::Data { symbol: Some(data), .. } if data.size > 0 => {
                let start = self.segments.get(data.index as usize)?.1 + data.offset;
                Some(Item::Data(start, start + data.size))
            }
            _ => None,
        }
    }
}

fn listed<T>(all: impl IntoIterator<Item = wasmparser::Result<T>>) -> Result<Vec<T>> {
    Ok(all.into_iter().collect::<Result<_, _>>()?)
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        other => bail!("{other:?} is not a constant"),
    }
}
