//! Each refusal in words: why, and what to do. They are plain text. Whoever shows one escapes it whole, so the names in
//! it stay text.

pub(super) mod of_dice;
mod of_items;
mod of_traits;
mod of_typed;

pub use of_typed::invalid;

use super::terms::{amount, slug};
use super::{Argument, all_of, any_of, own_name, quoted, rulebooks, sentences, some_of, t, word};
use crate::limits;
use crate::record::{Amount, Balance, Seats, Setting};
use crate::refusal::{NotASlip, Refusal};

pub fn refusal(refusal: &Refusal) -> String {
    use Refusal::*;
    match refusal {
        DirectMessage => t!(refuse_direct_message),
        NoCampaign => t!(refuse_no_campaign),
        WhichCampaign(all) if all.len() == 1 => t!(refuse_no_campaign_here),
        WhichCampaign(all) => t!(refuse_which_campaign, campaigns = listed(all)),
        UnknownCampaign { typed, candidates } => {
            t!(refuse_unknown_campaign, typed = quoted(typed), campaigns = listed(candidates))
        }
        CampaignGone => t!(refuse_campaign_gone),
        NeedsGm(campaign) => t!(refuse_needs_gm, campaign),
        NeedsManager(campaign) => t!(refuse_needs_manager, campaign),
        NeedsManageServer => t!(refuse_needs_manage_server),
        NeedsManageRoles => t!(refuse_needs_manage_roles),
        NeedsCreator => t!(refuse_needs_creator),
        NotYours(name) => t!(refuse_not_yours, name),
        OwnGain { name, by } => t!(refuse_own_gain, name, by = slug(*by)),
        OwnRoll => t!(refuse_own_roll),
        OtherSystem { needed, campaign, system } => t!(refuse_other_system, needed, campaign, system),

        Invalid(why) => invalid(why),
        StaleCommand => t!(refuse_stale_command),
        OutOfRange { least, most } => t!(refuse_out_of_range, least, most),
        ThirdDecimal => t!(refuse_third_decimal),
        TextTooLong(most) => t!(refuse_text_too_long, most),
        NeedsEither(one, other) => t!(refuse_needs_either, one, other),
        MayNotSendThere => t!(refuse_may_not_send_there),
        LogClosed => t!(refuse_log_closed),
        BeingForgotten => t!(refuse_being_forgotten),
        DiscordUnavailable => t!(refuse_discord_unavailable),
        Settled => t!(refuse_settled),
        StrangeButton => t!(refuse_strange_button),
        ButtonOutlived => t!(refuse_button_outlived),
        NotYourButton => t!(refuse_not_your_button),

        CampaignNameTaken(name) => t!(refuse_campaign_name_taken, name),
        TooManyCampaigns => t!(refuse_too_many_campaigns, most = limits::CAMPAIGNS),
        ChannelTaken(campaign) => t!(refuse_channel_taken, campaign),
        NoParent => t!(refuse_no_parent),
        PastTopLevel(top) => t!(refuse_role_past_top, top),
        NoGmNamed => t!(refuse_no_gm_named),
        RemoveAndManage => t!(refuse_remove_and_manage),
        TooManyRoles => t!(refuse_too_many_roles, most = limits::ROLES),
        AlreadySo => t!(refuse_already_so),
        MisleadingZone(typed) => {
            let cause = t!(refuse_misleading_zone, typed = quoted(typed), is_offset = typed.contains('/'));
            of_typed::with_likely_zones(cause, typed)
        }
        SettingOfOtherSystem { setting, system } => {
            t!(refuse_setting_of_other_system, setting, system, settings = all_of(Setting::of(*system).map(word)))
        }
        RoleNotAssignable => t!(refuse_role_not_assignable),
        RoleAboveCaller => t!(refuse_role_above_caller),
        BotLacksManageRoles => t!(refuse_bot_lacks_manage_roles),
        RoleAboveBot => t!(refuse_role_above_bot),
        ChangedSinceExport => t!(refuse_changed_since_export),

        PostsNotRead => t!(refuse_posts_not_read),
        NeedsMessageContent => t!(refuse_needs_message_content),
        NoRateThere => t!(refuse_no_rate_there),
        TooManyRates => t!(refuse_too_many_rates, most = limits::RATES),
        PlaceTaken(campaign) => t!(refuse_place_taken, campaign),
        BadXp(typed) => t!(refuse_not_a_number, typed = quoted(typed), least = 1, most = limits::AMOUNT),
        NothingDue => t!(refuse_nothing_due),
        WhosePost(theirs) => t!(refuse_whose_post, count = theirs.len(), names = listed(theirs)),
        NoCharacterToEarn => t!(refuse_no_character, is_gm = false),
        NotTheirName { name, character } => t!(refuse_not_their_name, name = quoted(name), character),
        NoSuchName(name) => t!(refuse_no_such_name, name = quoted(name)),
        NoNameWaits => t!(names_none_wait),
        TooManyNames => t!(refuse_too_many_names, most = limits::PERSONAS),
        ForgetAndName => t!(refuse_forget_and_name),
        SessionHasNoChannel(session) => t!(refuse_session_has_no_channel, session),

        NoCharacter { is_gm } => t!(refuse_no_character, is_gm),
        WhichCharacter(own) => t!(refuse_which_character, names = listed(own)),
        NoActiveCharacter(own) => t!(refuse_no_active_character, names = listed(own)),
        Namesakes(all) => t!(refuse_namesakes, names = listed(all)),
        UnclearMention(theirs) => t!(refuse_unclear_mention, count = theirs.len(), names = listed(theirs)),
        UnknownCharacter { typed, candidates } => {
            or_did_you_mean(t!(refuse_unknown_character, typed = quoted(typed)), candidates, t!(hint_party))
        }
        RollWaits(name) => t!(refuse_roll_waits, name),
        CharacterGone => t!(refuse_character_gone),
        NobodyYet => t!(refuse_nobody_yet),
        NameTaken(name) => t!(refuse_name_taken, name),
        TooManyCharacters => t!(refuse_too_many_characters, most = limits::CHARACTERS),
        TooManyOwn => t!(refuse_too_many_own, most = limits::OWN_CHARACTERS),
        NoSlotLeft(most) => t!(refuse_no_slot_left, most),
        TooManyWaiting => t!(refuse_too_many_waiting, most = limits::OWN_WAITING),
        Dead(name) => t!(refuse_dead, name),
        DeadReceiver(name) => t!(refuse_dead_receiver, name),
        MentionAsName => t!(refuse_mention_as_name),
        Retired(name) => t!(refuse_retired, name),
        Waiting(name) => t!(refuse_waiting, name),
        AlreadyApproved(name) => t!(refuse_already_approved, name),
        OwnApproval => t!(refuse_own_approval),
        HasRolled { name, waits } => t!(refuse_has_rolled, name, waits = *waits),
        WasPaid(name) => t!(refuse_was_paid, name),
        AnothersToDelete(name) => t!(refuse_anothers_to_delete, name),
        PaidAndAnothers(name) => t!(refuse_paid_and_anothers, name),

        EmptyParty => t!(refuse_empty_party),
        AllInList => t!(refuse_all_in_list),
        RoleAsParty => t!(refuse_role_as_party),
        ReadsTwoWays => t!(refuse_reads_two_ways),
        NotInParty(name) => t!(refuse_not_in_party, name),
        AlreadyInParty(name) => t!(refuse_already_in_party, name),
        NoPartyChange => t!(refuse_no_party_change),
        NoSession { is_gm } => t!(refuse_no_session, is_gm),
        WhichSession(open) => t!(refuse_which_session, sessions = listed(open)),
        TallyWhere(open) => t!(refuse_tally_where, sessions = listed(open)),
        SessionOpenHere(session) => t!(refuse_session_open_here, session),
        SessionClosed => t!(refuse_session_closed),
        SignUpClosed => t!(refuse_sign_up_closed),
        SeatsNeedSignUp => t!(refuse_seats_need_sign_up),
        RangeReversed(least, most) => t!(refuse_range_reversed, least, most),
        ListFull { is_pick, most } => t!(refuse_list_full, is_pick, most),
        SignedUpAlready(name) => t!(refuse_signed_up_already, name),
        NotAnApplicant => t!(refuse_not_an_applicant),
        OutsideXp { name, xp, seats: Seats { min_xp: Some(least), .. } } if xp < least => {
            t!(refuse_xp_too_low, name, xp, least)
        }
        OutsideXp { name, xp, seats } => t!(refuse_xp_too_high, name, xp, most = seats.max_xp.unwrap_or_default()),
        OutsideLevels { name, level, seats: Seats { min_level: Some(least), .. } } if level < least => {
            t!(refuse_level_too_low, name, level, least)
        }
        OutsideLevels { name, level, seats } => {
            t!(refuse_level_too_high, name, level, most = seats.max_level.unwrap_or_default())
        }
        NotSignedUp => t!(refuse_not_signed_up),
        PastSessionLevel { name, session, most } => t!(refuse_past_session_level, name, session, most),
        NeedsGoal => t!(refuse_needs_goal),
        PartyAndSession => t!(refuse_party_and_session),
        EndWithoutParty(session) => t!(refuse_end_without_party, session),
        InOpenSession { name, session } => t!(refuse_in_open_session, name, session),
        GmRewardOff => t!(refuse_gm_reward_off),
        GmCharacterNotOwn(name) => t!(refuse_gm_character_not_own, name),
        GmCharacterInParty(name) => t!(refuse_gm_character_in_party, name),
        NoEndHere => t!(refuse_no_end_here),
        NotAnEnd(entry) => t!(refuse_not_an_end, entry),
        NothingToAmend => t!(refuse_nothing_to_amend),
        SpentSinceEnd { name, balance, has, wanted } => {
            t!(refuse_spent_since_end, name, wanted = amount(balance, *wanted), has = amount(balance, *has))
        }
        NotInUse(balance) => t!(refuse_not_in_use, balance),
        NoGoal(system) => t!(refuse_no_goal, system),

        PlayerTallyOff => t!(refuse_player_tally_off),
        PastOwnTally { name, limit, would_be } => t!(refuse_past_own_tally, name, limit, would_be),
        TooManyLines => t!(refuse_too_many_lines, most = limits::LINES, own = limits::OWN_LINES),
        UnknownLine(line) => t!(refuse_unknown_line, line),
        NotYourLine => t!(refuse_not_your_line),

        ZeroAmount => t!(refuse_zero_amount),
        BelowZero { name, balance: Balance::Debt, has, .. } => t!(refuse_past_debt, name, debt = has),
        BelowZero { name, balance, has, wanted } => {
            let has_total = matches!(balance, Balance::Reputation | Balance::XpUnspent);
            t!(refuse_below_zero, name, wanted = amount(balance, *wanted), has = amount(balance, *has), has_total)
        }
        PastLargestBalance(most) => t!(refuse_past_largest_balance, most),
        UnknownCurrency { typed, candidates, all } => {
            or_did_you_mean(t!(refuse_unknown_currency, typed = quoted(typed)), candidates, currencies(all))
        }
        NotForThis { balance, all } => {
            let instead = match balance {
                Balance::Savings => t!(hint_savings),
                Balance::Debt => t!(hint_debt),
                _ => currencies(all),
            };
            sentences([t!(refuse_not_for_this, balance), instead])
        }
        TooManyCurrencies => t!(refuse_too_many_currencies, most = limits::CURRENCIES),
        CurrencyHeld { currency, holder } => t!(refuse_currency_held, currency, holder),
        CurrencyRemoved(currency) => t!(refuse_currency_removed, currency),
        CurrencyRequested { currency, request } => t!(refuse_currency_requested, currency, request),
        RemoveAndSet => t!(refuse_remove_and_set),
        GiftToSelf => t!(refuse_gift_to_self),
        GiftBetweenOwn => t!(refuse_gift_between_own),
        NotToGive { balance, give } => t!(refuse_not_to_give, balance, give = slug(*give)),
        GiftPastCap { name, balance, has, cap } => {
            t!(refuse_gift_past_cap, name, has = amount(balance, *has), cap, room = (*cap - *has).max(Amount::ZERO))
        }
        TooManyRequests => t!(refuse_too_many_requests, most = limits::WAITING_REQUESTS),
        UnknownRequest(request) => t!(refuse_unknown_request, request),
        RequestSettled(request) => t!(refuse_request_settled, request),
        TooFewShards { held, wanted } => t!(refuse_too_few_shards, held, wanted),
        NoLevelAward => t!(refuse_no_level_award),
        AtTopLevel(name) => t!(refuse_at_top_level, name),
        NotBelowLevel { name, level } => t!(refuse_not_below_level, name, level),

        Game(why) => super::games::refusal(why),

        UnknownEntry(entry) => t!(refuse_unknown_entry, entry),
        AlreadyUndone { entry, by } => t!(refuse_already_undone, entry, by),
        NothingToUndo => t!(refuse_nothing_to_undo),
        CannotUndo { entry, why, before } => {
            let cause = t!(refuse_cannot_undo, entry, why = slug(*why));
            match before {
                Some(earlier) => sentences([cause, t!(hint_undo_earlier, number = earlier.0.to_string())]),
                None => cause,
            }
        }
        GmMustUndo { entry, why: NotASlip::Gift } => t!(refuse_undo_gift, entry),
        GmMustUndo { entry, why } => {
            t!(refuse_gm_must_undo, entry, why = slug(*why), hours = limits::SLIP_WINDOW.as_hours())
        }
        TooManyChoices => t!(refuse_too_many_choices, most = limits::OPEN_CHOICES),
        NameInTheWay(name) => t!(refuse_name_in_the_way, name),
        LineInTheWay(line) => t!(refuse_line_in_the_way, line),
        Overtaken(entry) => t!(refuse_overtaken, entry),
        TooManyToUndo(entry) => t!(refuse_too_many_to_undo, entry),

        Notation(why) => of_dice::notation(why),
        DiceOrCheck => t!(refuse_dice_or_check),
        UnknownTopic { typed, topics } => t!(refuse_unknown_topic, typed = quoted(typed), topics = any_of(topics)),

        Unreadable(why) => super::files::unreadable(why),
        BadRulebook(faults) => {
            let listed = faults.iter().map(rulebooks::fault_on_line);
            sentences([t!(refuse_bad_rulebook, count = faults.len())].into_iter().chain(listed))
        }
        RulebookInTheWay(faults) => rulebooks::in_the_way(faults),
        RulebookTooLarge => t!(refuse_rulebook_too_large, most = rules::rulebook::MAX_BYTES / 1024),
        RulebookNotText => t!(refuse_rulebook_not_text),
        SameRules => t!(refuse_same_rules),
        Formula(failure) => rulebooks::formula_failure(failure),
        UnknownReward { all, .. } if all.is_empty() => t!(refuse_no_rewards),
        UnknownReward { typed, near, all } => {
            let others = t!(hint_rewards, rewards = listed(&own_names(all)));
            or_did_you_mean(t!(refuse_unknown_reward, typed = quoted(typed)), &own_names(near), others)
        }
        NeedsCount { reward, of } => t!(refuse_needs_count, reward = own_name(reward), of = own_name(of)),
        TakesNoCount(reward) => t!(refuse_takes_no_count, reward = own_name(reward)),
        CountWithoutReward => t!(refuse_count_without_reward),
        CountStands(reward) => t!(refuse_count_stands, reward = own_name(reward)),
        RewardNeedsParty => t!(refuse_reward_needs_party),
        RewardUsedUp { name, reward, most } => t!(refuse_reward_used_up, name, reward = own_name(reward), most),
        RequestHasNoAmount(request) => t!(refuse_request_has_no_amount, request),
        TooManyDice => t!(refuse_too_many_dice_in_entry, most = limits::DICE),

        Item(why) => of_items::refusal(why),
        Trait(why) => of_traits::refusal(why),

        DownloadFailed => t!(refuse_download_failed),
        OneOwnCharacter => t!(refuse_one_own_character),
        CampaignNeedsManager => t!(refuse_campaign_needs_manager),
        PlayerForCampaign => t!(refuse_player_for_campaign),
        PreviewGone => t!(refuse_preview_gone),
        BadExport(why) => super::export_fault(why),
        ImportInterrupted => t!(export_import_interrupted),
        NothingToExport => t!(refuse_nothing_to_export),
        ExportTooLarge(server) => t!(refuse_export_too_large, server = server.to_string()),
    }
}

pub(super) fn listed(names: &[impl Argument]) -> String {
    some_of(names.iter().map(word), 11)
}

/// The cause, and then the candidates if there are any.
pub(super) fn or_did_you_mean(cause: String, candidates: &[impl Argument], otherwise: String) -> String {
    let names = any_of(candidates.iter().take(10).map(word));
    sentences([cause, if candidates.is_empty() { otherwise } else { t!(hint_did_you_mean, names) }])
}

fn currencies(all: &[impl Argument]) -> String {
    t!(hint_currencies, count = all.len(), currencies = any_of(all.iter().map(word)))
}

fn own_names(names: &[String]) -> Vec<String> {
    names.iter().map(|name| own_name(name)).collect()
}
