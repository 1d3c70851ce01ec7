//! The bodies that a binding has besides the link body: a call, or an `asm!` template.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::is_identifier;

#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// The profiles that it is right for.
    pub on: Vec<String>,
    pub lowering: Lowering,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Lowering {
    Call(Call),
    Asm(Asm),
}

/// An expression of calls over a binding's parameters: `arch::_mm_round_ps<a1>(a0)`.
#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    Param(usize),
    Number(i64),
    Function { owner: String, name: String, generics: Vec<Call>, args: Vec<Call> },
}

impl Call {
    /// What a function can belong to: `core::arch`, the library's `support` module, or a primitive.
    const OWNERS: [&str; 14] = [
        "arch", "support", "f32", "f64", "i8", "i16", "i32", "i64", "i128", "u8", "u16", "u32",
        "u64", "u128",
    ];

    /// Every parameter that it uses.
    pub fn params(&self) -> Vec<usize> {
        match self {
            Self::Param(index) => vec![*index],
            Self::Number(_) => Vec::new(),
            Self::Function { generics, args, .. } => {
                generics.iter().chain(args).flat_map(Self::params).collect()
            }
        }
    }

    fn take(text: &mut &str, depth: u32) -> Result<Self, String> {
        let (word, rest) =
            text.split_at(text.find(['<', '>', '(', ')', ',']).unwrap_or(text.len()));
        *text = rest;
        if let Ok(number) = word.parse() {
            return Ok(Self::Number(number));
        }
        if let Some(Ok(index)) = word.strip_prefix('a').map(str::parse) {
            return Ok(Self::Param(index));
        }
        let path = word
            .split_once("::")
            .filter(|(owner, name)| Self::OWNERS.contains(owner) && is_identifier(name));
        let Some((owner, name)) = path else {
            return Err(format!(
                "`{word}` is no parameter, number or function of {}",
                Self::OWNERS.join(", ")
            ));
        };
        if depth > 8 {
            return Err("calls are nested more than 8 deep".into());
        }
        let generics = if text.starts_with('<') {
            Self::take_list(text, '<', '>', depth)?
        } else {
            Vec::new()
        };
        let args = Self::take_list(text, '(', ')', depth)?;
        Ok(Self::Function { owner: owner.into(), name: name.into(), generics, args })
    }

    fn take_list(
        text: &mut &str,
        open: char,
        close: char,
        depth: u32,
    ) -> Result<Vec<Self>, String> {
        let mut items = Vec::new();
        *text = text.strip_prefix(open).ok_or(format!("expected `{open}`"))?;
        loop {
            if let Some(rest) = text.strip_prefix(close) {
                *text = rest;
                return Ok(items);
            }
            if !items.is_empty() {
                *text = text.strip_prefix(',').ok_or(format!("expected `,` or `{close}`"))?;
            }
            items.push(Self::take(text, depth + 1)?);
        }
    }
}

impl FromStr for Call {
    type Err = String;

    fn from_str(mut text: &str) -> Result<Self, String> {
        let call = Self::take(&mut text, 0)?;
        if text.is_empty() { Ok(call) } else { Err(format!("unexpected `{text}` after the call")) }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Param(index) => write!(f, "a{index}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Function { owner, name, generics, args } => {
                write!(f, "{owner}::{name}")?;
                if !generics.is_empty() {
                    write!(f, "<{}>", generics.iter().format(","))?;
                }
                write!(f, "({})", args.iter().format(","))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Asm {
    /// In `asm!`'s syntax. `{0}` is the first operand, and `{I2}` the immediate at position 2.
    pub template: String,
    /// Those with a register class come first.
    pub operands: Vec<Operand>,
    pub preserves_flags: bool,
}

super::words! {
    /// As in `asm!`.
    Direction {
        In = "in",
        Out = "out",
        LateOut = "lateout",
        InOut = "inout",
        InLateOut = "inlateout",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Class(String),
    Register(String),
}

/// How much of a value a register holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Whole,
    /// One of `of` equal pieces, in memory order.
    Piece {
        index: u32,
        of: u32,
    },
    /// The register holds the address of the value.
    Address,
}

/// A parameter or a result, or a part of one: `a0`, `r0.1/2`, `&a1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub is_result: bool,
    pub index: usize,
    pub part: Part,
}

/// `in:ymm_reg:a0`, `lateout:reg:>r0`, `inout:%eax:a0>r0`, `out:%ecx:`
#[derive(Clone, Debug, PartialEq)]
pub struct Operand {
    pub direction: Direction,
    pub place: Place,
    pub input: Option<Slot>,
    /// `None` for an output is a scratch register.
    pub output: Option<Slot>,
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = format!("{}{}", if self.is_result { 'r' } else { 'a' }, self.index);
        match self.part {
            Part::Whole => f.write_str(&value),
            Part::Piece { index, of } => write!(f, "{value}.{index}/{of}"),
            Part::Address => write!(f, "&{value}"),
        }
    }
}

impl Slot {
    fn parse(text: &str) -> Option<Self> {
        let (value, part) = match (text.strip_prefix('&'), text.split_once('.')) {
            (Some(value), _) => (value, Part::Address),
            (None, Some((value, piece))) => {
                let (index, of) = piece.split_once('/')?;
                let (index, of) = (index.parse().ok()?, of.parse().ok()?);
                (value, (index < of).then_some(Part::Piece { index, of })?)
            }
            (None, None) => (text, Part::Whole),
        };
        let index = value.strip_prefix(['a', 'r'])?.parse().ok()?;
        Some(Self { is_result: value.starts_with('r'), index, part })
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Place::Class(class) => write!(f, "{}:{class}:", self.direction)?,
            Place::Register(name) => write!(f, "{}:%{name}:", self.direction)?,
        }
        self.input.iter().try_for_each(|slot| write!(f, "{slot}"))?;
        self.output.iter().try_for_each(|slot| write!(f, ">{slot}"))
    }
}

impl FromStr for Operand {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let bad = || format!("bad operand `{text}`: expected the form `inout:reg:a0>r0`");
        let (direction, place, slots) = text.split(':').collect_tuple().ok_or_else(bad)?;
        let direction = direction.parse()?;
        let place = match place.strip_prefix('%') {
            Some(name) => Place::Register(name.into()),
            None if is_identifier(place) => Place::Class(place.into()),
            None => return Err(bad()),
        };
        let (input, output) = slots.split_once('>').unwrap_or((slots, ""));
        let slot =
            |text: &str| (!text.is_empty()).then(|| Slot::parse(text).ok_or_else(bad)).transpose();
        let (input, output) = (slot(input)?, slot(output)?);
        let reads = !matches!(direction, Direction::Out | Direction::LateOut);
        if reads != input.is_some()
            || output.is_some_and(|slot| direction == Direction::In || !slot.is_result)
        {
            return Err(format!("the values of operand `{text}` do not fit its direction"));
        }
        Ok(Self { direction, place, input, output })
    }
}

/// `late_masked_load:a1`: these parameters, or the result `r0`, pass through that function of the
/// library's `support::faults`.
#[derive(Clone, Debug, PartialEq)]
pub struct Hide {
    pub fault: String,
    pub values: Vec<Slot>,
}

impl fmt::Display for Hide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.fault, self.values.iter().format(","))
    }
}

impl FromStr for Hide {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parsed = text.split_once(':').filter(|(fault, _)| is_identifier(fault));
        let hide = parsed.and_then(|(fault, values)| {
            let whole = |value| Slot::parse(value).filter(|slot| slot.part == Part::Whole);
            Some(Self {
                fault: fault.into(),
                values: values.split(',').map(whole).collect::<Option<_>>()?,
            })
        });
        hide.ok_or(format!("bad `hide={text}`: expected the form `fault:a0,a1`"))
    }
}
