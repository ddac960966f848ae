//! The combat feats of each edition. Names, levels and prerequisites are from ytsheet2, the Sword World Translation
//! Project and goyslop; `docs/sword-world.md` has the credits, and says which names are model-translated.
//!
//! Each row is: the lowest slot that the feat may fill, its English and Japanese names, and all that it requires. In
//! English the first feat of a series is written without its `I`, which lookups ignore. Each edition's `TABLES` lists
//! its automatic feats last.

pub(super) mod v2_0;
pub(super) mod v2_5;

use super::Ability::Agility;
use super::Class::*;
use super::Effect::{AddsWithGear, LimitedMove, OneMoreTechnique};
use super::Number::*;
use super::effect::{adds, opens};
use super::row::Requires::*;
use super::row::{LearnableRow, Variant, row};
use super::{Origin, Race};

#[rustfmt::skip]
const WEAPONS: &[Variant] = &[
    ("Sword", "ソード"), ("Axe", "アックス"), ("Spear", "スピア"),
    ("Mace", "メイス"), ("Staff", "スタッフ"), ("Flail", "フレイル"),
    ("Warhammer", "ウォーハンマー"), ("Entangling", "絡み"), ("Wrestling", "格闘"),
    ("Thrown", "投擲"), ("Bow", "ボウ"), ("Crossbow", "クロスボウ"),
    ("Blowgun", "ブロウガン"), ("Gun", "ガン"),
];

#[rustfmt::skip]
const ARMORS: &[Variant] = &[
    ("Metal Armor", "金属鎧"), ("Nonmetallic Armor", "非金属鎧"), ("Shield", "盾"),
];

#[rustfmt::skip]
const METAMAGICS: &[Variant] = &[
    ("Accuracy", "確実化"), ("Targets", "数"), ("Distance", "距離"),
    ("Time", "時間"), ("Area", "範囲"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gained {
    ByChoice,
    Automatically,
    AutomaticallyIfRevised,
    /// By choice and with no slot, in place of the first of these automatic feats that the character has.
    InPlaceOf(&'static [&'static str]),
}
