//! The functions of `core::arch`, as its source declares them.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::regex;

#[derive(Debug)]
pub struct Function {
    pub name: String,
    /// The types of its const generics.
    pub generics: Vec<String>,
    pub params: Vec<String>,
    pub result: Option<String>,
    pub features: Vec<String>,
    /// The minor version that made it stable.
    pub stable: Option<u32>,
    /// The instructions that its own tests expect.
    pub instructions: Vec<String>,
    /// The names that the one intrinsic it calls is linked by, on one target or another.
    pub links: BTreeSet<String>,
    /// The folder that it is in, such as `x86_64`.
    pub folder: String,
}

pub fn functions(library: &Path, folders: &[String]) -> Result<Vec<Function>> {
    let mut functions = Vec::new();
    for folder in folders {
        let path = library.join("stdarch/crates/core_arch/src").join(folder);
        let files: Vec<_> = path
            .read_dir()
            .with_context(|| format!("cannot read {}", path.display()))?
            .map_ok(|file| file.path())
            .try_collect()?;
        for file in files.iter().filter(|file| file.is_file()).sorted() {
            let text = std::fs::read_to_string(file)?;
            functions.extend(in_file(text.split("\nmod tests").next().unwrap_or_default(), folder));
        }
    }
    Ok(functions)
}

fn in_file(text: &str, folder: &str) -> Vec<Function> {
    let mut links: HashMap<&str, BTreeSet<String>> = HashMap::new();
    for link in regex!(r#"link_name = "([^"]+)""#).captures_iter(text) {
        let rest = &text[link.get_match().end()..];
        if let Some(name) = regex!(r"fn (\w+)").captures(rest).and_then(|found| found.get(1)) {
            links
                .entry(name.as_str())
                .or_default()
                .insert(regex!(r"\.p0\w*").replace_all(&link[1], "").into());
        }
    }
    let function = |item: &str| {
        let head = regex!(r"(?m)^pub (?:const )?(?:unsafe )?fn (\w+)(?:<([^(]*)>)?\(([^{]*?)\)\s*(?:-> ([^{]+))?\{").captures(item)?;
        let (attributes, body) =
            (&item[..head.get_match().start()], &item[head.get_match().end()..]);
        let types = |list: &str| {
            list.split(',')
                .filter_map(|typed| Some(typed.split_once(':')?.1.trim().into()))
                .collect()
        };
        let called = regex!(r"\w+\(")
            .find_iter(body)
            .filter_map(|call| links.get(call.as_str().trim_end_matches('(')));
        let enabled =
            regex!(r#"(?m)^#\[target_feature\(enable = "([^"]+)""#).captures_iter(attributes);
        let expected = regex!(r#"assert_instr\(\s*"?([\w.]+)"#).captures_iter(attributes);
        Some(Function {
            name: head[1].into(),
            generics: types(head.get(2).map_or("", |list| list.as_str())),
            params: types(&head[3]),
            result: head.get(4).map(|ty| ty.as_str().trim().into()),
            features: enabled
                .flat_map(|list| list[1].split(',').map(String::from).collect_vec())
                .collect(),
            stable: regex!(r#"[\[ ]stable\(\s*feature = "\w+",\s*since = "1\.(\d+)"#)
                .captures(attributes)
                .and_then(|found| found[1].parse().ok()),
            instructions: expected.map(|found| found[1].into()).collect(),
            links: called.unique().exactly_one().ok().cloned().unwrap_or_default(),
            folder: folder.into(),
        })
    };
    text.split("\n}\n").filter_map(function).collect()
}
