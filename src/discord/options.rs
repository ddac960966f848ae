//! Types for command options. Each tells Discord its limit, and checks it again on arrival.

use std::ops::Deref;

use poise::{SlashArgError, SlashArgument};
use serenity::all::{CommandInteraction, CommandOptionType, Context, CreateCommandOption, ResolvedValue, User};
use strum::VariantArray;

use crate::actions::Who;
use crate::language::Language;
use crate::record::{self, EntryNo, Invalid, ReadyGame, Setting, UserId};
use crate::refusal::Refusal;
use crate::text::{Argument, plain, word};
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
/// An entry's number, up to the largest integer that Discord carries exactly.
pub type Number = Int<1, { (1 << 53) - 1 }>;

/// An amount of at most two decimal places, from so many hundredths up.
pub struct Decimal<const LEAST: i64>(pub record::Amount);

pub type Money = Decimal<1>;
pub type MoneyOrZero = Decimal<0>;
pub type SignedMoney = Decimal<{ -100 * limits::AMOUNT }>;

/// One tidy line of at most this many characters.
pub struct Text<const MOST: u16>(pub String);

pub type Name = Text<{ limits::NAME }>;
pub type Reason = Text<{ limits::REASON }>;
pub type Address = Text<{ limits::ADDRESS }>;
pub type List = Text<{ limits::LIST }>;
/// The text of an option with autocomplete: a thing's name, or a suggestion's label, which is longer.
pub type Suggested = Text<{ limits::REASON }>;

/// One variant of an enum. It travels as its name, which unlike poise's own choices survives a reordering. In
/// other languages than English it is shown as a message would show it.
pub struct Choice<T>(pub T);

/// A type whose values a [`Choice`] lists.
pub trait Choices: Copy + Argument + Sync {
    fn all() -> impl Iterator<Item = Self>;
    fn slug(self) -> &'static str;

    /// What it is shown as in English.
    fn label(self) -> String {
        self.slug().to_lowercase()
    }
}

impl<T: VariantArray + Copy + Into<&'static str> + Argument + Sync> Choices for T {
    fn all() -> impl Iterator<Item = Self> {
        T::VARIANTS.iter().copied()
    }

    fn slug(self) -> &'static str {
        self.into()
    }
}

impl Choices for ReadyGame {
    fn all() -> impl Iterator<Item = Self> {
        ReadyGame::all()
    }

    fn slug(self) -> &'static str {
        self.name
    }

    fn label(self) -> String {
        Language::default().speak(|| word(self))
    }
}

impl Choices for Setting {
    fn all() -> impl Iterator<Item = Self> {
        Setting::all()
    }

    fn slug(self) -> &'static str {
        self.name()
    }
}

impl<const LEAST: i64, const MOST: i64> Int<LEAST, MOST> {
    /// The number in a narrower type, which its bounds fit.
    pub fn get<T: TryFrom<i64>>(self) -> T {
        T::try_from(self.0).unwrap_or_else(|_| unreachable!("{LEAST} to {MOST} fits the type"))
    }
}

impl Number {
    pub fn entry(self) -> EntryNo {
        EntryNo(self.0)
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

pub fn user_id(user: User) -> UserId {
    UserId(user.id.into())
}

pub fn who(character: impl Into<Option<Suggested>>) -> Who {
    text(character.into()).into()
}

#[serenity::async_trait]
impl<const LEAST: i64, const MOST: i64> SlashArgument for Int<LEAST, MOST> {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        match *value {
            ResolvedValue::Integer(number) if (LEAST..=MOST).contains(&number) => Ok(Self(number)),
            _ => Err(bad_option(Refusal::OutOfRange { least: LEAST.into(), most: MOST.into() })),
        }
    }

    fn create(builder: CreateCommandOption) -> CreateCommandOption {
        builder.kind(CommandOptionType::Integer).min_number_value(LEAST as f64).max_number_value(MOST as f64)
    }
}

#[serenity::async_trait]
impl<const LEAST: i64> SlashArgument for Decimal<LEAST> {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        let least = record::Amount::from_hundredths(LEAST);
        let most = record::Amount::whole(limits::AMOUNT);
        let number = match *value {
            ResolvedValue::Number(number) => number,
            // From an app that still has the command as it was when it took whole numbers.
            ResolvedValue::Integer(number) => number as f64,
            _ => return Err(bad_option(Refusal::StaleCommand)),
        };
        if !(least.to_f64()..=most.to_f64()).contains(&number) {
            return Err(bad_option(Refusal::OutOfRange { least, most }));
        }
        record::Amount::from_decimal(number).map(Self).ok_or_else(|| bad_option(Refusal::ThirdDecimal))
    }

    fn create(builder: CreateCommandOption) -> CreateCommandOption {
        builder
            .kind(CommandOptionType::Number)
            .min_number_value(LEAST as f64 / 100.0)
            .max_number_value(limits::AMOUNT as f64)
    }
}

#[serenity::async_trait]
impl<const MOST: u16> SlashArgument for Text<MOST> {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        let ResolvedValue::String(typed) = *value else { return Err(bad_option(Refusal::StaleCommand)) };
        match words::tidy(typed) {
            text if rules::names::key(&text).is_empty() => Err(bad_option(Invalid::BlankName.into())),
            text if text.chars().count() > MOST.into() => Err(bad_option(Refusal::TextTooLong(MOST))),
            text => Ok(Self(text)),
        }
    }

    fn create(builder: CreateCommandOption) -> CreateCommandOption {
        builder.kind(CommandOptionType::String).max_length(MOST)
    }
}

#[serenity::async_trait]
impl<T: Choices> SlashArgument for Choice<T> {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        let found =
            T::all().find(|it| matches!(*value, ResolvedValue::String(name) if name.eq_ignore_ascii_case(it.slug())));
        found.map(Self).ok_or_else(|| bad_option(Refusal::StaleCommand))
    }

    fn create(builder: CreateCommandOption) -> CreateCommandOption {
        let mut builder = builder.kind(CommandOptionType::String);
        for variant in T::all() {
            let name = variant.slug().to_lowercase();
            let translated = Language::all().skip(1).map(|it| (it.tag(), plain(&it.speak(|| word(variant)))));
            builder = builder.add_string_choice_localized(variant.label(), &name, translated);
        }
        builder
    }
}

/// A refusal on its way through poise, which takes only errors.
#[derive(Debug, thiserror::Error)]
#[error("an option was refused")]
pub struct BadOption(pub Refusal);

fn bad_option(refusal: Refusal) -> SlashArgError {
    SlashArgError::new_parse(Box::new(BadOption(refusal)), String::new())
}
