//! Writes the core and the parts as modules.
//!
//! The core exports its `memory`, its `table`, each global as `gN` and each function that a part
//! calls as `N`. A part imports those from `core`, and puts its own functions in the table.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;
use std::ops::Range;

use anyhow::{Context, Result};
use wasm_encoder::reencode::{self, Reencode, RoundtripReencoder};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType, ExportKind,
    ExportSection, Function, FunctionSection, GlobalSection, ImportSection, MemorySection,
    MemoryType, Module, RefType, TableSection, TableType, TypeSection, ValType,
};
use wasmparser::ExternalKind;

use crate::linked::{Item, Linked};
use crate::plan::{Part, Plan};

/// Bytes that lie this close are written as one segment, with whatever is between them.
const SHORT_GAP: u32 = 8;
const ANY_MEMORY: MemoryType =
    MemoryType { minimum: 0, maximum: None, memory64: false, shared: false, page_size_log2: None };

pub fn core(linked: &Linked, plan: &Plan) -> Result<Vec<u8>> {
    let mut types = signatures(linked)?;
    types.ty().function([ValType::I32], []);
    let mut imports = ImportSection::new();
    for (import, function) in linked.imports.iter().zip(&linked.functions) {
        imports.import(import.module, import.name, EntityType::Function(function.signature));
    }
    let need = imports.len();
    if !plan.doors.is_empty() {
        imports.import("parts", "need", EntityType::Function(types.len() - 1));
    }

    let own = defined(linked, &plan.core);
    let numbered = (0..need).zip(0..);
    let following = own.iter().chain(plan.doors.keys()).copied().zip(imports.len()..);
    let mut numbers = Numbers(numbered.chain(following).collect());
    let (mut functions, mut code) = numbers.copy(linked, &own)?;
    for (slot, (&door, &part)) in door_slots(linked).zip(&plan.doors) {
        let signature = linked.functions[door as usize].signature;
        let mut stub = Function::new([]);
        let mut body = stub.instructions();
        body.i32_const(part as i32).call(need);
        for argument in 0..linked.signatures[signature as usize].params().len() {
            body.local_get(argument as u32);
        }
        body.i32_const(slot as i32).call_indirect(0, signature).end();
        functions.function(signature);
        code.function(&stub);
    }

    let (mut tables, mut memories) = (TableSection::new(), MemorySection::new());
    tables.table(table(door_slots(linked).start + plan.doors.len() as u32));
    memories.memory(RoundtripReencoder.memory_type(linked.memory.context("no memory")?)?);
    let (mut globals, mut exports) = (GlobalSection::new(), ExportSection::new());
    for (index, global) in (0..).zip(&linked.globals) {
        RoundtripReencoder.parse_global(&mut globals, global.clone())?;
        exports.export(&format!("g{index}"), ExportKind::Global, index);
    }
    exports.export("memory", ExportKind::Memory, 0).export("table", ExportKind::Table, 0);
    for export in linked.exports.iter().filter(|it| it.kind == ExternalKind::Func) {
        exports.export(export.name, ExportKind::Func, numbers.0[&export.index]);
    }
    let lent: BTreeSet<u32> = plan.parts.iter().flat_map(|part| borrowed(linked, part)).collect();
    for function in lent {
        exports.export(&function.to_string(), ExportKind::Func, numbers.0[&function]);
    }

    let variables = linked.first_writable..linked.image.len() as u32;
    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&tables);
    module.section(&memories).section(&globals).section(&exports);
    module.section(&numbers.elements(linked.table.clone())).section(&code);
    module.section(&segments(linked, constants(linked, &plan.core).chain([variables])));
    Ok(module.finish())
}

pub fn part(linked: &Linked, plan: &Plan, part: &Part) -> Result<Vec<u8>> {
    let mut imports = ImportSection::new();
    imports.import("core", "memory", ANY_MEMORY).import("core", "table", table(0));
    for (index, global) in linked.globals.iter().enumerate() {
        imports.import("core", &format!("g{index}"), RoundtripReencoder.global_type(global.ty)?);
    }
    let (borrowed, own) = (borrowed(linked, part), defined(linked, &part.items));
    for &function in &borrowed {
        let signature = linked.functions[function as usize].signature;
        imports.import("core", &function.to_string(), EntityType::Function(signature));
    }
    let mut numbers = Numbers(borrowed.iter().chain(&own).copied().zip(0..).collect());
    let (functions, code) = numbers.copy(linked, &own)?;

    let mut slots = linked.table.clone();
    slots.extend(door_slots(linked).zip(plan.doors.keys().copied()));
    slots.retain(|_, function| part.items.contains(&Item::Function(*function)));
    let mut module = Module::new();
    module.section(&signatures(linked)?).section(&imports).section(&functions);
    module.section(&numbers.elements(slots)).section(&code);
    module.section(&segments(linked, constants(linked, &part.items)));
    Ok(module.finish())
}

/// A module that only fills some of the core's memory.
pub fn data(linked: &Linked, addresses: &Range<u32>) -> Vec<u8> {
    let (mut module, mut imports) = (Module::new(), ImportSection::new());
    imports.import("core", "memory", ANY_MEMORY);
    module.section(&imports).section(&segments(linked, [addresses.clone()].into_iter()));
    module.finish()
}

/// By a function's number in the linked module, its number in the one that is being written.
struct Numbers(BTreeMap<u32, u32>);

impl Reencode for Numbers {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, reencode::Error> {
        Ok(self.0[&function])
    }
}

impl Numbers {
    fn copy(&mut self, linked: &Linked, own: &[u32]) -> Result<(FunctionSection, CodeSection)> {
        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        for function in own.iter().map(|&it| &linked.functions[it as usize]) {
            functions.function(function.signature);
            self.parse_function_body(&mut code, function.body.clone().context("no body")?)?;
        }
        Ok((functions, code))
    }

    /// Fills those of the table's `slots` whose functions are in this module.
    fn elements(&self, slots: BTreeMap<u32, u32>) -> ElementSection {
        let known = slots.iter().filter_map(|(&slot, it)| Some((slot, *self.0.get(it)?)));
        let mut elements = ElementSection::new();
        for run in known.collect::<Vec<_>>().chunk_by(|one, next| one.0 + 1 == next.0) {
            let functions = Elements::Functions(run.iter().map(|it| it.1).collect());
            elements.active(None, &ConstExpr::i32_const(run[0].0 as i32), functions);
        }
        elements
    }
}

/// The functions among `items` that have bodies. Sorted by name, the copies of a generic one lie
/// together, where gzip sees their likeness.
fn defined(linked: &Linked, items: &BTreeSet<Item>) -> Vec<u32> {
    let mut own: Vec<u32> = functions(items.iter().copied()).collect();
    own.retain(|&it| linked.functions[it as usize].body.is_some());
    own.sort_by_key(|&it| &linked.functions[it as usize].name);
    own
}

/// The functions that a part's code takes from the core.
fn borrowed(linked: &Linked, part: &Part) -> BTreeSet<u32> {
    let own = functions(part.items.iter().copied()).map(Item::Function);
    let used = own.flat_map(|function| linked.references(function));
    functions(used.filter(|it| !part.items.contains(it))).collect()
}

fn functions(items: impl Iterator<Item = Item>) -> impl Iterator<Item = u32> {
    items.filter_map(|item| if let Item::Function(function) = item { Some(function) } else { None })
}

fn constants(linked: &Linked, items: &BTreeSet<Item>) -> impl Iterator<Item = Range<u32>> {
    items.iter().filter_map(|&item| match item {
        Item::Data(start, end) if start < linked.first_writable => Some(start..end),
        _ => None,
    })
}

/// The slots past the linked table, through which the core's stubs call the doors in order.
fn door_slots(linked: &Linked) -> Range<u32> {
    linked.table.keys().last().map_or(1, |last| last + 1)..u32::MAX
}

/// `addresses` must be in order.
fn segments(linked: &Linked, addresses: impl Iterator<Item = Range<u32>>) -> DataSection {
    let mut joined: Vec<Range<u32>> = Vec::new();
    for next in addresses {
        match joined.last_mut().filter(|last| next.start <= last.end + SHORT_GAP) {
            Some(last) => last.end = last.end.max(next.end),
            None => joined.push(next),
        }
    }
    let mut data = DataSection::new();
    for range in &joined {
        data.active(0, &ConstExpr::i32_const(range.start as i32), linked.bytes(range).to_vec());
    }
    data
}

fn signatures(linked: &Linked) -> Result<TypeSection> {
    let mut types = TypeSection::new();
    for signature in &linked.signatures {
        types.ty().func_type(&RoundtripReencoder.func_type(signature.clone())?);
    }
    Ok(types)
}

const fn table(slots: u32) -> TableType {
    TableType {
        element_type: RefType::FUNCREF,
        table64: false,
        minimum: slots as u64,
        maximum: None,
        shared: false,
    }
}
