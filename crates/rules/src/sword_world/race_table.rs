//! Each race's dice for A to F, barred classes and effects, from ytsheet2. What passes, such as flight, is left out.

use super::Class::{self, *};
use super::Effect::{self, DoubleMove, MpByAdventurerLevel, NoMp};
use super::Race::{self, *};
use super::effect::{adds, grows};
use super::{Ability, Edition, Number};

/// So many six-sided dice, and what is added to them.
type AbilityDice = (u32, i32);

const D1: AbilityDice = (1, 0);
const D1_3: AbilityDice = (1, 3);
const D1_6: AbilityDice = (1, 6);
const D2: AbilityDice = (2, 0);
const D2_3: AbilityDice = (2, 3);
const D2_6: AbilityDice = (2, 6);

const SHADOW_WILL: Effect = grows(Number::Willpower, [4, 4, 6]);
const NEWMAN_MAGIC: Effect = grows(Number::MagicPower, [1, 1, 2]);
const SENTIAN_MAGIC: Effect = grows(Number::MagicPower, [0, 1, 2]).only_as(&[Priest]);
const FLUORITE_MP: Effect = grows(Number::MaxMp, [15, 30, 45]);
const FLUORITE_DEFENSE: Effect = grows(Number::Defense, [2, 3, 4]);
const TOUGH_HIDE: Effect = adds(Number::Defense, 1);
const MANA_FLARE_BARS: &[Class] =
    &[Sorcerer, Conjurer, Priest, FairyTamer, Artificer, Druid, Daemonologist, Bibliomancer];

#[rustfmt::skip]
fn row(of: Race) -> RaceRow {
    match of {
        Human                => race([D2,   D2,   D2,   D2,   D2,   D2]),
        Elf                  => race([D2,   D2,   D1,   D2,   D2,   D2]),
        Dwarf                => race([D2_6, D1,   D2,   D2,   D1,   D2_6]),
        Tabbit               => race([D1,   D1,   D1,   D2,   D2_6, D2]).bars(&[Priest]),
        Runefolk             => race([D2,   D1,   D2,   D2,   D2,   D1]).bars(&[Priest, FairyTamer, Druid]),
        Nightmare            => race([D2,   D2,   D1,   D1,   D2,   D2]),
        Shadow               => race([D1,   D1,   D2,   D2,   D2,   D2]).effects(&[SHADOW_WILL]),
        Lildraken            => race([D1,   D2,   D2,   D2_6, D1,   D2]).effects(&[TOUGH_HIDE]),
        Grassrunner          => race([D2,   D2,   D1,   D2_6, D1,   D2_6]).effects(&[NoMp]),
        Newman               => race([D2,   D1,   D2,   D1,   D1,   D1]).effects(&[NEWMAN_MAGIC]),
        Valkyrie             => race([D2,   D1,   D2,   D2,   D1,   D1_6]),
        Lykant               => race([D1,   D1_3, D2,   D2,   D1_6, D1]),
        Meria                => race([D1,   D1,   D1,   D2_6, D1,   D1]),
        Tiens                => race([D2,   D2,   D1,   D1_3, D2,   D2_3]),
        Leprechaun           => race([D2,   D1,   D2,   D2,   D2,   D2]),
        Abyssborn            => race([D2,   D1,   D1_6, D2,   D2,   D1]),
        Alv                  => race([D1,   D1_3, D2_3, D2,   D1_6, D1]),
        Arbor                => race([D2,   D2,   D1,   D1_3, D2,   D2]),
        BabaYaga             => race([D2,   D1,   D1,   D1,   D2,   D1_6]),
        Basilisk             => race([D1_6, D2,   D2,   D2,   D1,   D1]),
        BrokenDrake          => race([D1,   D1,   D2,   D2,   D2_6, D2]),
        Centaur              => race([D2_6, D1,   D2,   D2,   D1,   D2]).bars(&[Grappler]).effects(&[DoubleMove]),
        DarkDwarf            => race([D2_6, D1,   D2,   D1,   D1,   D2_6]),
        DarkTroll            => race([D2,   D1,   D2,   D2_6, D1,   D2]).effects(&[TOUGH_HIDE]),
        Dawn                 => race([D2_6, D2,   D1,   D2,   D2,   D1]),
        Dhampir              => race([D1,   D2,   D2_6, D1,   D2,   D1]),
        Diablo               => race([D2,   D2,   D2_6, D2,   D1,   D1_6]),
        Drake                => race([D1,   D1,   D2,   D2,   D2_6, D2]),
        Fey                  => race([D2,   D2_6, D1,   D1,   D1,   D2]).bars(&[Priest, Artificer]),
        Fluorite             => race([D2,   D2,   D2_6, D2,   D1,   D2_6]).bars(&[Enhancer])
                                    .effects(&[FLUORITE_MP, FLUORITE_DEFENSE]),
        Kobold               => race([D2,   D2,   D1,   D1,   D2,   D2]).tops_in_2_5(5),
        Lamia                => race([D1,   D2,   D1,   D2,   D2,   D2]),
        Lizardman            => race([D1,   D2,   D2,   D2,   D2,   D1]),
        Lycanthrope          => race([D2,   D2,   D2,   D2_6, D2,   D2]),
        MagitechAngel        => race([D2,   D1_6, D1_6, D2,   D2,   D2]),
        ManaFlare            => race([D2,   D1_6, D2_6, D2,   D2,   D1_6]).bars(MANA_FLARE_BARS)
                                    .effects(&[MpByAdventurerLevel]),
        Miakis               => race([D1,   D2,   D1,   D2,   D2_6, D2]),
        NobleElf             => race([D2,   D2,   D1,   D2,   D2,   D2]),
        Scissorscorpion      => race([D1_6, D1,   D2,   D2,   D2,   D2]),
        Sentian              => race([D1,   D2,   D1,   D2,   D2,   D2]).effects(&[SENTIAN_MAGIC]),
        Soleil               => race([D1,   D2,   D1_6, D2,   D1,   D2]),
        Spriggan             => race([D1,   D2,   D1,   D1,   D2,   D1]),
        Vulcan               => race([D2,   D1,   D2,   D2_6, D2,   D1]).bars(&[Priest]),
        Weakling             => race([D2,   D2,   D2,   D2,   D2,   D2]),

        ElfSnow              => variant(Elf),
        ElfMist              => variant(Elf),
        TabbitPico           => variant(Tabbit).shifts([3, 3, -3, -3, 0, 0]),
        TabbitLupus          => variant(Tabbit).shifts([0, 3, 3, 0, -3, -3]),
        RunefolkGuardianType => variant(Runefolk),
        RunefolkCombatType   => variant(Runefolk),
        NightmareHuman       => variant(Nightmare),
        NightmareElf         => variant(Nightmare),
        NightmareDwarf       => variant(Nightmare),
        NightmareLildraken   => variant(Nightmare),
        NightmareShadow      => variant(Nightmare),
        NightmareSoleil      => variant(Nightmare),
        LildrakenSmallWinged => variant(Lildraken),
        LildrakenHairy       => variant(Lildraken).effects(&[]),
        GrassrunnerAlisha    => variant(Grassrunner),
        GrassrunnerCrimenos  => variant(Grassrunner),
        LykantLargeHerbivore => variant(Lykant),
        LykantSmallHerbivore => variant(Lykant),
        MeriaCarnivorous     => variant(Meria),
        MeriaFungi           => variant(Meria),
        TiensTech            => variant(Tiens),
        TiensDaemonic        => variant(Tiens),
        LeprechaunNomad      => variant(Leprechaun),
        LeprechaunExplorer   => variant(Leprechaun),
        SentianLumiere       => variant(Sentian),
        SentianCardia        => variant(Sentian).rolls([D1,   D2,   D1,   D1,   D1_6, D1_6]),
        SentianIgnis         => variant(Sentian).rolls([D1,   D2,   D2,   D1_6, D2,   D2]),
        WeaklingGaruda       => variant(Weakling).shifts([0, 3, 0, 0, 0, 0]),
        WeaklingTannoz       => variant(Weakling).shifts([0, 0, 0, 0, 0, 3]),
        WeaklingBasilisk     => variant(Weakling).shifts([0, 0, 0, 0, 3, 0]),
        WeaklingMinotaur     => variant(Weakling).shifts([0, 0, 3, 0, 0, 0]),
        WeaklingMerman       => variant(Weakling).shifts([0, 0, 0, 0, 0, 3]),
    }
}

impl Race {
    /// The race that this is a variant of, or else itself.
    pub fn base(self) -> Self {
        row(self).variant_of.unwrap_or(self)
    }

    /// The classes that this race cannot learn.
    pub fn barred(self) -> &'static [Class] {
        row(self).barred
    }

    pub fn effects(self) -> &'static [Effect] {
        row(self).effects
    }

    /// The highest level of any class, if the race has a limit of its own.
    pub fn top_level(self, edition: Edition) -> Option<u8> {
        if edition == Edition::V2_5 { row(self).top_in_2_5 } else { None }
    }

    /// How many six-sided dice a new character rolls for an ability, and what is added to them.
    pub fn dice(self, ability: Ability) -> (u32, i32) {
        row(self).dice[ability as usize]
    }

    /// What is added to an ability once, after the roll. A build's scores already include it.
    pub fn shift(self, ability: Ability) -> i32 {
        row(self).shifts[ability as usize]
    }
}

struct RaceRow {
    variant_of: Option<Race>,
    dice: [AbilityDice; 6],
    shifts: [i32; 6],
    barred: &'static [Class],
    effects: &'static [Effect],
    top_in_2_5: Option<u8>,
}

fn race(dice: [AbilityDice; 6]) -> RaceRow {
    RaceRow { variant_of: None, dice, shifts: [0; 6], barred: &[], effects: &[], top_in_2_5: None }
}

fn variant(of: Race) -> RaceRow {
    RaceRow { variant_of: Some(of), ..row(of) }
}

impl RaceRow {
    fn rolls(self, dice: [AbilityDice; 6]) -> Self {
        Self { dice, ..self }
    }

    fn shifts(self, shifts: [i32; 6]) -> Self {
        Self { shifts, ..self }
    }

    fn bars(self, barred: &'static [Class]) -> Self {
        Self { barred, ..self }
    }

    fn effects(self, effects: &'static [Effect]) -> Self {
        Self { effects, ..self }
    }

    fn tops_in_2_5(self, level: u8) -> Self {
        Self { top_in_2_5: Some(level), ..self }
    }
}
