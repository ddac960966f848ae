//! Types for command options. Each tells Discord its limit, and checks it again on arrival.

use std::ops::Deref;

use poise::{SlashArgError, SlashArgument};
use serenity::all::{CommandInteraction, CommandOptionType, Context, CreateCommandOption, ResolvedValue};
use strum::VariantArray;

use super::transport::dispatch::bad_option;
use crate::actions::Who;
use crate::refusal::Refusal;
use crate::{limits, words};

/// A whole number within bounds.
pub struct Int<const LEAST: i64, const MOST: i64>(pub i64);

pub type Amount = Int<1, { limits::AMOUNT }>;
pub type AmountOrZero = Int<0, { limits::AMOUNT }>;
pub type SignedAmount = Int<{ -limits::AMOUNT }, { limits::AMOUNT }>;
pub type Count = Int<1, { limits::COUNT }>;
pub type FoeLevel = Int<0, { limits::COUNT }>;
pub type Score = Int<1, { limits::SCORE }>;
pub type Modifier = Int<{ -limits::SCORE }, { limits::SCORE }>;
/// The largest integer that Discord carries exactly.
pub type Number = Int<1, { (1 << 53) - 1 }>;

/// One tidy line of at most this many characters.
pub struct Text<const MOST: u16>(pub String);

pub type Name = Text<{ limits::NAME }>;
pub type Reason = Text<{ limits::REASON }>;
pub type List = Text<{ limits::LIST }>;
/// A character or a session, as autocomplete offers it or by its name or title.
pub type Pick = Text<{ limits::REASON }>;

/// One variant of an enum. It travels as its name, which unlike poise's own choices survives a reordering.
pub struct Choice<T>(pub T);

impl<const LEAST: i64, const MOST: i64> Int<LEAST, MOST> {
    /// The number in a narrower type, which its bounds fit.
    pub fn get<T: TryFrom<i64>>(self) -> T {
        T::try_from(self.0).unwrap_or_else(|_| unreachable!("{LEAST} to {MOST} fits the type"))
    }
}

/// An option that was left out takes its least value: no gold, one monster.
impl<const LEAST: i64, const MOST: i64> Default for Int<LEAST, MOST> {
    fn default() -> Self {
        Self(LEAST)
    }
}

impl<const MOST: u16> Deref for Text<MOST> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

pub fn text<const MOST: u16>(option: Option<Text<MOST>>) -> Option<String> {
    option.map(|text| text.0)
}

pub fn who(character: impl Into<Option<Pick>>) -> Who {
    text(character.into()).into()
}

#[serenity::async_trait]
impl<const LEAST: i64, const MOST: i64> SlashArgument for Int<LEAST, MOST> {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        match *value {
            ResolvedValue::Integer(number) if (LEAST..=MOST).contains(&number) => Ok(Self(number)),
            _ => Err(bad_option(Refusal::OutOfRange { least: LEAST, most: MOST })),
        }
    }

    fn create(builder: CreateCommandOption) -> CreateCommandOption {
        builder.kind(CommandOptionType::Integer).min_number_value(LEAST as f64).max_number_value(MOST as f64)
    }
}

#[serenity::async_trait]
impl<const MOST: u16> SlashArgument for Text<MOST> {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        let ResolvedValue::String(typed) = *value else { return Err(bad_option(Refusal::StaleCommand)) };
        match words::tidy(typed) {
            text if rules::names::key(&text).is_empty() => Err(bad_option(Refusal::BlankName)),
            text if text.chars().count() > MOST.into() => Err(bad_option(Refusal::TextTooLong(MOST))),
            text => Ok(Self(text)),
        }
    }

    fn create(builder: CreateCommandOption) -> CreateCommandOption {
        builder.kind(CommandOptionType::String).max_length(MOST)
    }
}

#[serenity::async_trait]
impl<T: VariantArray + Copy + Into<&'static str> + Sync> SlashArgument for Choice<T> {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        let found = T::VARIANTS
            .iter()
            .find(|&&it| matches!(*value, ResolvedValue::String(name) if name.eq_ignore_ascii_case(it.into())));
        found.map(|&it| Self(it)).ok_or_else(|| bad_option(Refusal::StaleCommand))
    }

    fn create(builder: CreateCommandOption) -> CreateCommandOption {
        let names = T::VARIANTS.iter().map(|&it| it.into().to_lowercase());
        names.fold(builder.kind(CommandOptionType::String), |builder, name| builder.add_string_choice(&name, &name))
    }
}
