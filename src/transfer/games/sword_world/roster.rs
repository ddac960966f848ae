//! Sword World's columns in a roster, out and in.

use itertools::Itertools;
use rules::sword_world::{Ability, Class, Classes, MAX_LEVEL, price_of_classes};

use crate::limits;
use crate::record::Arrival;
use crate::record::games::sword_world::{
    Adventurer, AdventurerDetails, read_classes, read_feats, read_race, write_classes,
};
use crate::transfer::Remark;
use crate::transfer::games::GameColumn;
use crate::transfer::roster::arrivals::RowReader;
use crate::transfer::roster::columns::{Column, Rank};
use crate::transfer::roster::writing::cell;
use crate::transfer::roster::{cells, guard};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SwordWorldColumn {
    Race,
    Score(Ability),
    Classes,
    /// The level of one class.
    Class(Class),
    Feats,
    GrowthCount,
}

/// The headings beside the names of abilities and classes. Where a roster has two for one column, the earlier is used.
#[rustfmt::skip]
const HEADINGS: [(SwordWorldColumn, &str); 5] = [
    (SwordWorldColumn::Race, "race species 種族 種族名"),
    (SwordWorldColumn::Score(Ability::Spirit), "mnd"),
    (SwordWorldColumn::Classes, "classes class classlevels classlevel classeslevels \
                                 技能 技能レベル 冒険者技能 習得技能 クラス"),
    (SwordWorldColumn::Feats, "feats feat combatfeats 戦闘特技 特技"),
    (SwordWorldColumn::GrowthCount, "growthcount growths timesgrown 成長回数 総成長回数 成長数"),
];

impl SwordWorldColumn {
    pub fn gives_classes(self) -> bool {
        matches!(self, Self::Classes | Self::Class(_))
    }

    pub fn holds_numbers(self) -> bool {
        matches!(self, Self::Score(_) | Self::Classes | Self::Class(_) | Self::GrowthCount)
    }

    pub fn holds_words(self) -> bool {
        matches!(self, Self::Race | Self::Classes)
    }
}

impl From<SwordWorldColumn> for Column {
    fn from(column: SwordWorldColumn) -> Self {
        Self::Game(GameColumn::SwordWorld(column))
    }
}

pub fn column_headed(word: &str) -> Option<(Column, Rank)> {
    for (column, headings) in HEADINGS {
        if let Some(position) = headings.split(' ').position(|heading| heading == word) {
            return Some((column.into(), position + 1));
        }
    }
    if let Some(ability) = Ability::find(word) {
        return Some((SwordWorldColumn::Score(ability).into(), 0));
    }
    let class = ["level", "lvl", "lv", "レベル", "技能"].iter().fold(word, |it, end| it.trim_end_matches(end));
    Some((SwordWorldColumn::Class(Class::find(class)?).into(), 0))
}

/// The columns of the abilities that D&D lacks.
pub fn telling_columns() -> Vec<Column> {
    [Ability::Agility, Ability::Vitality, Ability::Spirit].map(|it| SwordWorldColumn::Score(it).into()).into()
}

pub fn cells_of(Adventurer { build, growth, .. }: &Adventurer) -> Vec<(String, String)> {
    let mut cells = vec![cell("race", guard(build.race.as_deref().unwrap_or_default()))];
    cells.extend(Ability::ALL.map(|ability| cell(&ability.name().to_lowercase(), build.abilities[ability])));
    cells.push(cell("classes", write_classes(&build.classes)));
    cells.push(cell("feats", guard(&build.feats.iter().map(|feat| &feat.name).join(", "))));
    cells.push(cell("growth count", growth.total));
    cells
}

/// Reads the race, the scores, the feats and the growth count.
pub fn read_details(reader: &mut RowReader) -> AdventurerDetails {
    AdventurerDetails {
        race: reader.checked(&SwordWorldColumn::Race.into(), read_race),
        scores: Ability::ALL.map(|ability| read_score(reader, ability)),
        feats: reader.checked(&SwordWorldColumn::Feats.into(), read_feats),
        growth_count: read_growth_count(reader),
        ..AdventurerDetails::default()
    }
}

/// Reads a score. A wrong one counts as 1, so that it is not also called missing.
fn read_score(reader: &mut RowReader, ability: Ability) -> Option<i32> {
    let column = SwordWorldColumn::Score(ability).into();
    reader.text(&column)?;
    Some(reader.read(&column, |text| cells::amount(text, 1..=limits::SCORE, false)).map_or(1, |it| it.units() as i32))
}

fn read_growth_count(reader: &mut RowReader) -> Option<i32> {
    let read = |text: &str| cells::amount(text.trim_end_matches('回'), 0..=limits::SCORE, false);
    Some(reader.read(&SwordWorldColumn::GrowthCount.into(), read)?.units() as i32)
}

/// Reads the classes: from a list, from a column for each class, or from one class and the `level` beside it.
pub fn read_progress(reader: &mut RowReader, arrival: &mut Arrival, level: Option<u32>, xp_earned: Option<i64>) {
    let header = reader.header;
    let details = &mut arrival.details.sword_world;
    details.xp_earned = xp_earned;
    for column in header.columns.iter().flatten() {
        if let Column::Game(GameColumn::SwordWorld(SwordWorldColumn::Class(class))) = column
            && let Some(level) = reader.read(column, |text| cells::level(text, MAX_LEVEL.into()))
        {
            details.class_levels.insert(*class, level as u8);
        }
    }
    let list = SwordWorldColumn::Classes.into();
    let listed = reader.text(&list).filter(|text| text.len() <= limits::LIST.into());
    match (listed.and_then(Class::find), level.and_then(|it| u8::try_from(it).ok()).filter(|&it| it <= MAX_LEVEL)) {
        (Some(class), _) if details.class_levels.contains_key(&class) => {}
        (Some(class), Some(level)) => {
            details.class_levels.insert(class, level);
        }
        _ => details.classes = reader.checked(&list, read_classes),
    }
    if listed.is_none() && details.class_levels.is_empty() {
        arrival.level = level;
    } else if let Ok(classes) = details.classes_over(&Classes::new()) {
        let highest = classes.values().max().map(|&level| u32::from(level));
        reader.remark(level.zip(highest).is_some_and(|(level, highest)| level != highest), Remark::OtherLevel);
        let price = price_of_classes(&classes, header.campaign.settings.sword_world());
        let disagree = arrival.xp.zip(xp_earned).is_some_and(|(unspent, total)| unspent + price != total);
        reader.remark(disagree, Remark::OtherTotal);
    }
}
