// Code generated from en.toml; DO NOT EDIT.

package words

import "time"

// AdviceAllSix is "all six".
func (c *Catalogue) AdviceAllSix() string { return c.say("advice.all_six", 0) }

// AdviceBest is "{move}: {chance}".
func (c *Catalogue) AdviceBest(chance string, move string) string {
	return c.say("advice.best", 0, chance, move)
}

// AdviceBetter is "{move}: {best} against {made}".
func (c *Catalogue) AdviceBetter(best string, made string, move string) string {
	return c.say("advice.better", 0, best, made, move)
}

// AdviceBlunder is "A blunder on {faces}. {advice}.".
func (c *Catalogue) AdviceBlunder(advice string, faces string) string {
	return c.say("advice.blunder", 0, advice, faces)
}

// AdviceHint is "{move}: you would win {chance} of the time.".
func (c *Catalogue) AdviceHint(chance string, move string) string {
	return c.say("advice.hint", 0, chance, move)
}

// AdviceKeepAndBank is "Keep {dice} and bank".
func (c *Catalogue) AdviceKeepAndBank(dice string) string {
	return c.say("advice.keep_and_bank", 0, dice)
}

// AdviceKeepAndRoll is "Keep {dice} and roll {rest}".
func (c *Catalogue) AdviceKeepAndRoll(dice string, rest string) string {
	return c.say("advice.keep_and_roll", 0, dice, rest)
}

// AdviceKeepEverythingAndBank is "Keep everything and bank".
func (c *Catalogue) AdviceKeepEverythingAndBank() string {
	return c.say("advice.keep_everything_and_bank", 0)
}

// AdviceKeepEverythingAndRoll is "Keep everything and roll {rest}".
func (c *Catalogue) AdviceKeepEverythingAndRoll(rest string) string {
	return c.say("advice.keep_everything_and_roll", 0, rest)
}

// AdviceKeepOnlyAndBank is "Keep only {dice} and bank".
func (c *Catalogue) AdviceKeepOnlyAndBank(dice string) string {
	return c.say("advice.keep_only_and_bank", 0, dice)
}

// AdviceKeepOnlyAndRoll is "Keep only {dice} and roll {rest}".
func (c *Catalogue) AdviceKeepOnlyAndRoll(dice string, rest string) string {
	return c.say("advice.keep_only_and_roll", 0, dice, rest)
}

// AdviceKeepOnlySeveralAndBank is "Keep only {dice}, and bank".
func (c *Catalogue) AdviceKeepOnlySeveralAndBank(dice string) string {
	return c.say("advice.keep_only_several_and_bank", 0, dice)
}

// AdviceKeepOnlySeveralAndRoll is "Keep only {dice}, and roll {rest}".
func (c *Catalogue) AdviceKeepOnlySeveralAndRoll(dice string, rest string) string {
	return c.say("advice.keep_only_several_and_roll", 0, dice, rest)
}

// AdviceKeepSeveralAndBank is "Keep {dice}, and bank".
func (c *Catalogue) AdviceKeepSeveralAndBank(dice string) string {
	return c.say("advice.keep_several_and_bank", 0, dice)
}

// AdviceKeepSeveralAndRoll is "Keep {dice}, and roll {rest}".
func (c *Catalogue) AdviceKeepSeveralAndRoll(dice string, rest string) string {
	return c.say("advice.keep_several_and_roll", 0, dice, rest)
}

// AdviceOneOf is "one {face:n}".
func (c *Catalogue) AdviceOneOf(face int) string { return c.say("advice.one_of", 0, c.Number(face)) }

// AdvicePending is "{progress} Ask again in a moment.".
func (c *Catalogue) AdvicePending(progress string) string {
	return c.say("advice.pending", 0, progress)
}

// AdviceRoll is "Roll".
func (c *Catalogue) AdviceRoll() string { return c.say("advice.roll", 0) }

// AdviceSeveralOf is "{number} {face:n}s".
func (c *Catalogue) AdviceSeveralOf(face int, number string) string {
	return c.say("advice.several_of", 0, c.Number(face), number)
}

// AlertAbout is "This device can tell you when it is your turn, when you are challenged, when your table is full and when your time is nearly out. It stays quiet while you are looking at the game.".
func (c *Catalogue) AlertAbout() string { return c.say("alert.about", 0) }

// AlertDenied is "Your browser blocks notifications from this site. Allow them in its settings for the site, and come back.".
func (c *Catalogue) AlertDenied() string { return c.say("alert.denied", 0) }

// AlertFailed is "That did not work: this site or your browser’s push service could not be reached. Try again.".
func (c *Catalogue) AlertFailed() string { return c.say("alert.failed", 0) }

// AlertHeading is "Alerts".
func (c *Catalogue) AlertHeading() string { return c.say("alert.heading", 0) }

// AlertLittleTime is "Your turn: {time} left".
func (c *Catalogue) AlertLittleTime(time string) string { return c.say("alert.little_time", 0, time) }

// AlertMe is "Alert me".
func (c *Catalogue) AlertMe() string { return c.say("alert.me", 0) }

// AlertMeOfStart is "Alert me when it starts".
func (c *Catalogue) AlertMeOfStart() string { return c.say("alert.me_of_start", 0) }

// AlertMeOfTurn is "when it is my turn".
func (c *Catalogue) AlertMeOfTurn() string { return c.say("alert.me_of_turn", 0) }

// AlertNeedsHttps is "Browsers allow alerts only on a secure site. They will work once whoever runs this one serves it over HTTPS.".
func (c *Catalogue) AlertNeedsHttps() string { return c.say("alert.needs_https", 0) }

// AlertNeedsInstalling is "On an iPhone or iPad, alerts need the app: tap Share, then Add to Home Screen, and switch them on in there.".
func (c *Catalogue) AlertNeedsInstalling() string { return c.say("alert.needs_installing", 0) }

// AlertNeedsScript is "Alerts need JavaScript. Without it, your home page lists the games that wait for you.".
func (c *Catalogue) AlertNeedsScript() string { return c.say("alert.needs_script", 0) }

// AlertOn is "Alerts are on for this device.".
func (c *Catalogue) AlertOn() string { return c.say("alert.on", 0) }

// AlertRematch is "{player:name} offers a rematch".
func (c *Catalogue) AlertRematch(player string) Text { return c.text("alert.rematch", 0, player) }

// AlertSwitchOff is "Switch alerts off".
func (c *Catalogue) AlertSwitchOff() string { return c.say("alert.switch_off", 0) }

// AlertSwitchOn is "Switch alerts on".
func (c *Catalogue) AlertSwitchOn() string { return c.say("alert.switch_on", 0) }

// AlertTableFull is "Your game has begun".
func (c *Catalogue) AlertTableFull() string { return c.say("alert.table_full", 0) }

// AlertUnsupported is "This browser has no alerts, or none in a private window. A recent Firefox, Chrome, Edge or Safari has them.".
func (c *Catalogue) AlertUnsupported() string { return c.say("alert.unsupported", 0) }

// AlertYouStart is "Your game has begun, and it is your turn".
func (c *Catalogue) AlertYouStart() string { return c.say("alert.you_start", 0) }

// ClubAbout is "For a family, an office or a pub: your own rules, a league table and a champion. Only members see it.".
func (c *Catalogue) ClubAbout() string { return c.say("club.about", 0) }

// ClubAboutClaiming is "With the owner’s consent, {player:name}’s games become yours for good.".
func (c *Catalogue) ClubAboutClaiming(player string) Text {
	return c.text("club.about_claiming", 0, player)
}

// ClubAboutClosing is "Its members, league and records will be gone for good. The games stay with those who played them.".
func (c *Catalogue) ClubAboutClosing() string { return c.say("club.about_closing", 0) }

// ClubAboutHandingOver is "{player:name} will own the club, and you will be a member like any other.".
func (c *Catalogue) ClubAboutHandingOver(player string) Text {
	return c.text("club.about_handing_over", 0, player)
}

// ClubAboutJoining is "Members see your name, your games in the club and your result in the Daily. If you are listed already, you can claim that name afterwards.".
func (c *Catalogue) ClubAboutJoining() string { return c.say("club.about_joining", 0) }

// ClubAboutLeaving is "You will need its link to come back.".
func (c *Catalogue) ClubAboutLeaving() string { return c.say("club.about_leaving", 0) }

// ClubAboutLink is "Whoever has this link can join, so send it only to your own people.".
func (c *Catalogue) ClubAboutLink() string { return c.say("club.about_link", 0) }

// ClubAboutRemoving is "{player:name} will be out of the club and its league. Replace the link too, if they must not come back.".
func (c *Catalogue) ClubAboutRemoving(player string) Text {
	return c.text("club.about_removing", 0, player)
}

// ClubAboutReplacing is "The present link will stop working. Members stay members.".
func (c *Catalogue) ClubAboutReplacing() string { return c.say("club.about_replacing", 0) }

// ClubAdd is "Add".
func (c *Catalogue) ClubAdd() string { return c.say("club.add", 0) }

// ClubAddAName is "Add someone by name".
func (c *Catalogue) ClubAddAName() string { return c.say("club.add_a_name", 0) }

// ClubAddHint is "They need no device, and can claim the name later".
func (c *Catalogue) ClubAddHint() string { return c.say("club.add_hint", 0) }

// ClubAddTheOthers is "Add or invite the others".
func (c *Catalogue) ClubAddTheOthers() string { return c.say("club.add_the_others", 0) }

// ClubAgainst is "Against".
func (c *Catalogue) ClubAgainst() string { return c.say("club.against", 0) }

// ClubAgree is "Agree".
func (c *Catalogue) ClubAgree() string { return c.say("club.agree", 0) }

// ClubAllTime is "All time".
func (c *Catalogue) ClubAllTime() string { return c.say("club.all_time", 0) }

// ClubAlone is "It takes two".
func (c *Catalogue) ClubAlone() string { return c.say("club.alone", 0) }

// ClubAtTheTable is "At the table now".
func (c *Catalogue) ClubAtTheTable() string { return c.say("club.at_the_table", 0) }

// ClubClaim is "{claimant:name} says that they are {player:name}. If you agree, the two become one member, with the games of both.".
func (c *Catalogue) ClubClaim(claimant string, player string) Text {
	return c.text("club.claim", 0, claimant, player)
}

// ClubClaimWaits is "You have claimed this name. The owner has yet to answer.".
func (c *Catalogue) ClubClaimWaits() string { return c.say("club.claim_waits", 0) }

// ClubClaimsWait is "{count} members say that a name is theirs. <a>Answer them</a>.".
func (c *Catalogue) ClubClaimsWait(count int, link string) Text {
	return c.text("club.claims_wait", count, c.Number(count), link)
}

// ClubClose is "Close the club…".
func (c *Catalogue) ClubClose() string { return c.say("club.close", 0) }

// ClubEveryThrow is "Every throw".
func (c *Catalogue) ClubEveryThrow() string { return c.say("club.every_throw", 0) }

// ClubHandOver is "Make owner…".
func (c *Catalogue) ClubHandOver() string { return c.say("club.hand_over", 0) }

// ClubHeadToHead is "{player:name}, head to head".
func (c *Catalogue) ClubHeadToHead(player string) Text { return c.text("club.head_to_head", 0, player) }

// ClubInvite is "Invite by link".
func (c *Catalogue) ClubInvite() string { return c.say("club.invite", 0) }

// ClubInvited is "You are invited to a club".
func (c *Catalogue) ClubInvited() string { return c.say("club.invited", 0) }

// ClubItsLink is "The club’s link".
func (c *Catalogue) ClubItsLink() string { return c.say("club.its_link", 0) }

// ClubItsName is "The club’s name".
func (c *Catalogue) ClubItsName() string { return c.say("club.its_name", 0) }

// ClubJoin is "Join the club".
func (c *Catalogue) ClubJoin() string { return c.say("club.join", 0) }

// ClubLeague is "League".
func (c *Catalogue) ClubLeague() string { return c.say("club.league", 0) }

// ClubLeave is "Leave the club…".
func (c *Catalogue) ClubLeave() string { return c.say("club.leave", 0) }

// ClubLinkReplaced is "The old link has ended. This is the new one.".
func (c *Catalogue) ClubLinkReplaced() string { return c.say("club.link_replaced", 0) }

// ClubLongestRun is "Wins in a row".
func (c *Catalogue) ClubLongestRun() string { return c.say("club.longest_run", 0) }

// ClubMakeIt is "Make the club".
func (c *Catalogue) ClubMakeIt() string { return c.say("club.make_it", 0) }

// ClubMembers is "{count} members".
func (c *Catalogue) ClubMembers(count int) string {
	return c.say("club.members", count, c.Number(count))
}

// ClubNameAndRules is "Name and rules".
func (c *Catalogue) ClubNameAndRules() string { return c.say("club.name_and_rules", 0) }

// ClubNoDailyYet is "Nobody in the club has finished it yet. Be the first.".
func (c *Catalogue) ClubNoDailyYet() string { return c.say("club.no_daily_yet", 0) }

// ClubNoDevice is "no device".
func (c *Catalogue) ClubNoDevice() string { return c.say("club.no_device", 0) }

// ClubNoGamesYet is "No game has been finished in this time. Every one will count, whatever its rules.".
func (c *Catalogue) ClubNoGamesYet() string { return c.say("club.no_games_yet", 0) }

// ClubOwnPhones is "On our own phones, or by other rules".
func (c *Catalogue) ClubOwnPhones() string { return c.say("club.own_phones", 0) }

// ClubOwner is "owner".
func (c *Catalogue) ClubOwner() string { return c.say("club.owner", 0) }

// ClubPlayed is "Played".
func (c *Catalogue) ClubPlayed() string { return c.say("club.played", 0) }

// ClubRecords is "Records".
func (c *Catalogue) ClubRecords() string { return c.say("club.records", 0) }

// ClubRemove is "Remove…".
func (c *Catalogue) ClubRemove() string { return c.say("club.remove", 0) }

// ClubReplaceLink is "Replace the link…".
func (c *Catalogue) ClubReplaceLink() string { return c.say("club.replace_link", 0) }

// ClubStartOne is "Start a club".
func (c *Catalogue) ClubStartOne() string { return c.say("club.start_one", 0) }

// ClubTapForRivals is "Tap a name in the league to see theirs.".
func (c *Catalogue) ClubTapForRivals() string { return c.say("club.tap_for_rivals", 0) }

// ClubThatIsMe is "That is me…".
func (c *Catalogue) ClubThatIsMe() string { return c.say("club.that_is_me", 0) }

// ClubToTheClub is "To the club".
func (c *Catalogue) ClubToTheClub() string { return c.say("club.to_the_club", 0) }

// ClubWhoIsHere is "Who is here tonight?".
func (c *Catalogue) ClubWhoIsHere() string { return c.say("club.who_is_here", 0) }

// ClubWins is "Wins".
func (c *Catalogue) ClubWins() string { return c.say("club.wins", 0) }

// ClubYes is "Yes, do it".
func (c *Catalogue) ClubYes() string { return c.say("club.yes", 0) }

// ClubYourClubs is "Your clubs".
func (c *Catalogue) ClubYourClubs() string { return c.say("club.your_clubs", 0) }

// CodeFindIt is "Type its code: six letters, from the waiting room or the table’s menu.".
func (c *Catalogue) CodeFindIt() string { return c.say("code.find_it", 0) }

// CodeGo is "Go".
func (c *Catalogue) CodeGo() string { return c.say("code.go", 0) }

// CodeHeading is "Friends and the television".
func (c *Catalogue) CodeHeading() string { return c.say("code.heading", 0) }

// CodeJoinATable is "Come to a table".
func (c *Catalogue) CodeJoinATable() string { return c.say("code.join_a_table", 0) }

// CodeShowATable is "Show a table on this screen".
func (c *Catalogue) CodeShowATable() string { return c.say("code.show_a_table", 0) }

// CodeShowHere is "Show the television’s view here".
func (c *Catalogue) CodeShowHere() string { return c.say("code.show_here", 0) }

// CodeWhere is "The table’s code. Type it at <code>{join}</code> to come in, or at <code>{tv}</code> on a television.".
func (c *Catalogue) CodeWhere(join string, tv string) Text { return c.text("code.where", 0, join, tv) }

// ControlsAndSharing is "and sharing".
func (c *Catalogue) ControlsAndSharing() string { return c.say("controls.and_sharing", 0) }

// ControlsBank is "Bank".
func (c *Catalogue) ControlsBank() string { return c.say("controls.bank", 0) }

// ControlsBankKept is "Keep and bank".
func (c *Catalogue) ControlsBankKept() string { return c.say("controls.bank_kept", 0) }

// ControlsDeleteFace is "Delete the last face".
func (c *Catalogue) ControlsDeleteFace() string { return c.say("controls.delete_face", 0) }

// ControlsEnterTheRest is "Enter the rest".
func (c *Catalogue) ControlsEnterTheRest() string { return c.say("controls.enter_the_rest", 0) }

// ControlsFaces is "The faces you threw".
func (c *Catalogue) ControlsFaces() string { return c.say("controls.faces", 0) }

// ControlsFacesPlaceholder is "Tap or type the faces".
func (c *Catalogue) ControlsFacesPlaceholder() string { return c.say("controls.faces_placeholder", 0) }

// ControlsHint is "Hint".
func (c *Catalogue) ControlsHint() string { return c.say("controls.hint", 0) }

// ControlsKeepAll is "Keep all".
func (c *Catalogue) ControlsKeepAll() string { return c.say("controls.keep_all", 0) }

// ControlsLeaderboard is "Leaderboard".
func (c *Catalogue) ControlsLeaderboard() string { return c.say("controls.leaderboard", 0) }

// ControlsNewGame is "New game".
func (c *Catalogue) ControlsNewGame() string { return c.say("controls.new_game", 0) }

// ControlsPadKey is "A {face:n}".
func (c *Catalogue) ControlsPadKey(face int) string {
	return c.say("controls.pad_key", 0, c.Number(face))
}

// ControlsPassTheirTurn is "Pass their turn".
func (c *Catalogue) ControlsPassTheirTurn() string { return c.say("controls.pass_their_turn", 0) }

// ControlsReplay is "Replay".
func (c *Catalogue) ControlsReplay() string { return c.say("controls.replay", 0) }

// ControlsReview is "Review".
func (c *Catalogue) ControlsReview() string { return c.say("controls.review", 0) }

// ControlsReviewForPlayer is "your costliest moves".
func (c *Catalogue) ControlsReviewForPlayer() string { return c.say("controls.review_for_player", 0) }

// ControlsReviewForSpectator is "luck against skill".
func (c *Catalogue) ControlsReviewForSpectator() string {
	return c.say("controls.review_for_spectator", 0)
}

// ControlsRollTheRest is "Roll the rest".
func (c *Catalogue) ControlsRollTheRest() string { return c.say("controls.roll_the_rest", 0) }

// ControlsSkipAhead is "Skip ahead".
func (c *Catalogue) ControlsSkipAhead() string { return c.say("controls.skip_ahead", 0) }

// ControlsUndo is "Undo".
func (c *Catalogue) ControlsUndo() string { return c.say("controls.undo", 0) }

// ControlsYourNextThrow is "Your next throw".
func (c *Catalogue) ControlsYourNextThrow() string { return c.say("controls.your_next_throw", 0) }

// DailyAbout is "One attempt against Tally, the Medium computer. Everyone gets the same throws, so only the choices differ.".
func (c *Catalogue) DailyAbout() string { return c.say("daily.about", 0) }

// DailyBestStreak is "Best streak".
func (c *Catalogue) DailyBestStreak() string { return c.say("daily.best_streak", 0) }

// DailyCarryOn is "Carry on with your game".
func (c *Catalogue) DailyCarryOn() string { return c.say("daily.carry_on", 0) }

// DailyDayLost is "Lost".
func (c *Catalogue) DailyDayLost() string { return c.say("daily.day_lost", 0) }

// DailyDayWon is "Won".
func (c *Catalogue) DailyDayWon() string { return c.say("daily.day_won", 0) }

// DailyDays is "{count} days".
func (c *Catalogue) DailyDays(count int) string { return c.say("daily.days", count, c.Number(count)) }

// DailyFinishBy is "Finish by {deadline:time}".
func (c *Catalogue) DailyFinishBy(deadline time.Time) Text {
	return c.text("daily.finish_by", 0, c.moment(deadline))
}

// DailyGame is "Game".
func (c *Catalogue) DailyGame() string { return c.say("daily.game", 0) }

// DailyGaveUp is "Gave up on {score:n}".
func (c *Catalogue) DailyGaveUp(score int) string { return c.say("daily.gave_up", 0, c.Number(score)) }

// DailyHoursAndMinutes is "{hours:n}h {minutes}m".
func (c *Catalogue) DailyHoursAndMinutes(hours int, minutes string) string {
	return c.say("daily.hours_and_minutes", 0, c.Number(hours), minutes)
}

// DailyLapsed is "Not finished in time, on {score:n}".
func (c *Catalogue) DailyLapsed(score int) string { return c.say("daily.lapsed", 0, c.Number(score)) }

// DailyLeaderboard is "Leaderboard".
func (c *Catalogue) DailyLeaderboard() string { return c.say("daily.leaderboard", 0) }

// DailyLosses is "losses".
func (c *Catalogue) DailyLosses() string { return c.say("daily.losses", 0) }

// DailyLost is "Lost on {score:n}".
func (c *Catalogue) DailyLost(score int) string { return c.say("daily.lost", 0, c.Number(score)) }

// DailyMinutes is "{minutes:n}m".
func (c *Catalogue) DailyMinutes(minutes int) string {
	return c.say("daily.minutes", 0, c.Number(minutes))
}

// DailyNextGame is "Next game".
func (c *Catalogue) DailyNextGame() string { return c.say("daily.next_game", 0) }

// DailyNextGameIn is "Next game in".
func (c *Catalogue) DailyNextGameIn() string { return c.say("daily.next_game_in", 0) }

// DailyNobody is "Nobody finished this day’s game.".
func (c *Catalogue) DailyNobody() string { return c.say("daily.nobody", 0) }

// DailyNobodyYet is "Nobody has finished yet. The top place is there for the taking.".
func (c *Catalogue) DailyNobodyYet() string { return c.say("daily.nobody_yet", 0) }

// DailyNumbered is "Daily #{number:n}".
func (c *Catalogue) DailyNumbered(number int) string {
	return c.say("daily.numbered", 0, c.Number(number))
}

// DailyPlayAnotherGame is "Play another game".
func (c *Catalogue) DailyPlayAnotherGame() string { return c.say("daily.play_another_game", 0) }

// DailyPlayTodaysGame is "Play today’s game".
func (c *Catalogue) DailyPlayTodaysGame() string { return c.say("daily.play_todays_game", 0) }

// DailyPlayer is "Player".
func (c *Catalogue) DailyPlayer() string { return c.say("daily.player", 0) }

// DailyPlayers is "Players".
func (c *Catalogue) DailyPlayers() string { return c.say("daily.players", 0) }

// DailyPoints is "Points".
func (c *Catalogue) DailyPoints() string { return c.say("daily.points", 0) }

// DailyPreview is "One game of dice a day, with the same throws for everyone. Only your choices differ.".
func (c *Catalogue) DailyPreview() string { return c.say("daily.preview", 0) }

// DailyPrivateUntil is "Games can be finished until {deadline:time} and are private until then. Afterwards they can be replayed, if their players allow it.".
func (c *Catalogue) DailyPrivateUntil(deadline time.Time) Text {
	return c.text("daily.private_until", 0, c.moment(deadline))
}

// DailyRank is "Rank".
func (c *Catalogue) DailyRank() string { return c.say("daily.rank", 0) }

// DailyRankOf is "{rank:n} of {players:n}".
func (c *Catalogue) DailyRankOf(players int, rank int) string {
	return c.say("daily.rank_of", 0, c.Number(players), c.Number(rank))
}

// DailyReady is "Ready".
func (c *Catalogue) DailyReady() string { return c.say("daily.ready", 0) }

// DailyReviewYourGame is "Review your game".
func (c *Catalogue) DailyReviewYourGame() string { return c.say("daily.review_your_game", 0) }

// DailySeeTheLeaderboard is "See the leaderboard".
func (c *Catalogue) DailySeeTheLeaderboard() string { return c.say("daily.see_the_leaderboard", 0) }

// DailyShareHeading is "🎲 Ten Thousand, Daily #{number:n}".
func (c *Catalogue) DailyShareHeading(number int) string {
	return c.say("daily.share_heading", 0, c.Number(number))
}

// DailyShareRank is "Rank {rank:n} of {players:n}".
func (c *Catalogue) DailyShareRank(players int, rank int) string {
	return c.say("daily.share_rank", 0, c.Number(players), c.Number(rank))
}

// DailyShareStreak is "{count} days running".
func (c *Catalogue) DailyShareStreak(count int) string {
	return c.say("daily.share_streak", count, c.Number(count))
}

// DailySpread is "How the results are spread: {bars}".
func (c *Catalogue) DailySpread(bars string) string { return c.say("daily.spread", 0, bars) }

// DailySpreadBar is "{count} players from {points:n} points".
func (c *Catalogue) DailySpreadBar(count int, points int) string {
	return c.say("daily.spread_bar", count, c.Number(count), c.Number(points))
}

// DailyStillOpen is "Yesterday’s game is lost unless you <a>finish it</a> by {deadline:time}".
func (c *Catalogue) DailyStillOpen(deadline time.Time, link string) Text {
	return c.text("daily.still_open", 0, c.moment(deadline), link)
}

// DailyTheDaily is "The Daily".
func (c *Catalogue) DailyTheDaily() string { return c.say("daily.the_daily", 0) }

// DailyTodaysDaily is "Today’s Daily".
func (c *Catalogue) DailyTodaysDaily() string { return c.say("daily.todays_daily", 0) }

// DailyWarning is "Finish by {deadline:time} or this Daily is lost".
func (c *Catalogue) DailyWarning(deadline time.Time) Text {
	return c.text("daily.warning", 0, c.moment(deadline))
}

// DailyWins is "wins".
func (c *Catalogue) DailyWins() string { return c.say("daily.wins", 0) }

// DailyWon is "Won in {count} turns".
func (c *Catalogue) DailyWon(count int) string { return c.say("daily.won", count, c.Number(count)) }

// DailyYourRank is "Your rank".
func (c *Catalogue) DailyYourRank() string { return c.say("daily.your_rank", 0) }

// DailyYourStreak is "Your streak".
func (c *Catalogue) DailyYourStreak() string { return c.say("daily.your_streak", 0) }

// DataAbout is "One file has all that is held about you, with every game. <a>What is stored, and why</a>.".
func (c *Catalogue) DataAbout(link string) Text { return c.text("data.about", 0, link) }

// DataAfterDeleting is "Thank you for playing. This browser is now a new visitor, and you are welcome any time.".
func (c *Catalogue) DataAfterDeleting() string { return c.say("data.after_deleting", 0) }

// DataClubPassesOn is "{club:name} passes to its longest-standing player and keeps its members’ names. With no other player, it closes.".
func (c *Catalogue) DataClubPassesOn(club string) Text { return c.text("data.club_passes_on", 0, club) }

// DataDelete is "Delete me".
func (c *Catalogue) DataDelete() string { return c.say("data.delete", 0) }

// DataDeleteAfterAsking is "Delete me…".
func (c *Catalogue) DataDeleteAfterAsking() string { return c.say("data.delete_after_asking", 0) }

// DataDeleteWhom is "Delete {player:name}?".
func (c *Catalogue) DataDeleteWhom(player string) Text { return c.text("data.delete_whom", 0, player) }

// DataDeleted is "You have been deleted".
func (c *Catalogue) DataDeleted() string { return c.say("data.deleted", 0) }

// DataDownload is "Download my data".
func (c *Catalogue) DataDownload() string { return c.say("data.download", 0) }

// DataForGood is "This cannot be undone.".
func (c *Catalogue) DataForGood() string { return c.say("data.for_good", 0) }

// DataHeading is "Your data".
func (c *Catalogue) DataHeading() string { return c.say("data.heading", 0) }

// DataIUnderstand is "I understand that nobody can bring it back".
func (c *Catalogue) DataIUnderstand() string { return c.say("data.i_understand", 0) }

// DataKeep is "Keep playing".
func (c *Catalogue) DataKeep() string { return c.say("data.keep", 0) }

// DataNothingYet is "Nothing is stored about you yet. <a>What will be, and why</a>.".
func (c *Catalogue) DataNothingYet(link string) Text { return c.text("data.nothing_yet", 0, link) }

// DataOpenGames is "You give up your {count} unfinished games.".
func (c *Catalogue) DataOpenGames(count int) string {
	return c.say("data.open_games", count, c.Number(count))
}

// DataWhatGoes is "Your name, face, rating, puzzles, alerts and memberships are erased, and so are the names that you typed for others. Every device is signed out.".
func (c *Catalogue) DataWhatGoes() string { return c.say("data.what_goes", 0) }

// DataWhatStays is "Finished games stay for the others, with “{former}” in your seat.".
func (c *Catalogue) DataWhatStays(former string) string { return c.say("data.what_stays", 0, former) }

// DateDayAndMonth is "{day} {month}".
func (c *Catalogue) DateDayAndMonth(day string, month string) string {
	return c.say("date.day_and_month", 0, day, month)
}

// DateDays is "{count} days".
func (c *Catalogue) DateDays(count int) string { return c.say("date.days", count, c.Number(count)) }

// DateFirstOfMonth is "1".
func (c *Catalogue) DateFirstOfMonth() string { return c.say("date.first_of_month", 0) }

// DateHours is "{hours:n} hr".
func (c *Catalogue) DateHours(hours int) string { return c.say("date.hours", 0, c.Number(hours)) }

// DateLong is "{weekday} {day} {month} {year}".
func (c *Catalogue) DateLong(day string, month string, weekday string, year string) string {
	return c.say("date.long", 0, day, month, weekday, year)
}

// DateMinutes is "{minutes:n} min".
func (c *Catalogue) DateMinutes(minutes int) string {
	return c.say("date.minutes", 0, c.Number(minutes))
}

// DateMoment is "{weekday} {clock} UTC".
func (c *Catalogue) DateMoment(clock string, weekday string) string {
	return c.say("date.moment", 0, clock, weekday)
}

// DateMonthAndYear is "{month} {year}".
func (c *Catalogue) DateMonthAndYear(month string, year string) string {
	return c.say("date.month_and_year", 0, month, year)
}

// DateSeconds is "{seconds:n} sec".
func (c *Catalogue) DateSeconds(seconds int) string {
	return c.say("date.seconds", 0, c.Number(seconds))
}

// DateShort is "{day} {month} {year}".
func (c *Catalogue) DateShort(day string, month string, year string) string {
	return c.say("date.short", 0, day, month, year)
}

// DaysEarlier is "{count} earlier turns".
func (c *Catalogue) DaysEarlier(count int) string {
	return c.say("days.earlier", count, c.Number(count))
}

// DaysMyGames is "My games".
func (c *Catalogue) DaysMyGames() string { return c.say("days.my_games", 0) }

// DaysNextGame is "Next game".
func (c *Catalogue) DaysNextGame() string { return c.say("days.next_game", 0) }

// DaysNoneWaits is "Nothing else to play".
func (c *Catalogue) DaysNoneWaits() string { return c.say("days.none_waits", 0) }

// DaysSince is "Since your last move".
func (c *Catalogue) DaysSince() string { return c.say("days.since", 0) }

// DaysWaiting is "{count} wait for you".
func (c *Catalogue) DaysWaiting(count int) string {
	return c.say("days.waiting", count, c.Number(count))
}

// DevicesAboutOthers is "Only this browser will be you. Your private link stops working too, and you can make a new one.".
func (c *Catalogue) DevicesAboutOthers() string { return c.say("devices.about_others", 0) }

// DevicesAboutTheOnlyOne is "This is your only device. Unless you have kept a private link, your name and games will be out of reach for good.".
func (c *Catalogue) DevicesAboutTheOnlyOne() string { return c.say("devices.about_the_only_one", 0) }

// DevicesAboutThis is "This browser becomes a new visitor. Your other devices stay as they are.".
func (c *Catalogue) DevicesAboutThis() string { return c.say("devices.about_this", 0) }

// DevicesAfterSigningOut is "This browser is now a new visitor. A private link makes it you again.".
func (c *Catalogue) DevicesAfterSigningOut() string { return c.say("devices.after_signing_out", 0) }

// DevicesBrowserOnSystem is "{browser} on {system}".
func (c *Catalogue) DevicesBrowserOnSystem(browser string, system string) string {
	return c.say("devices.browser_on_system", 0, browser, system)
}

// DevicesHeading is "Your devices".
func (c *Catalogue) DevicesHeading() string { return c.say("devices.heading", 0) }

// DevicesLastUsed is "Last used {date}".
func (c *Catalogue) DevicesLastUsed(date string) string { return c.say("devices.last_used", 0, date) }

// DevicesOthersAreOut is "Only this device is signed in, and no private link works.".
func (c *Catalogue) DevicesOthersAreOut() string { return c.say("devices.others_are_out", 0) }

// DevicesSignOut is "Sign out here".
func (c *Catalogue) DevicesSignOut() string { return c.say("devices.sign_out", 0) }

// DevicesSignOutAfterAsking is "Sign out here…".
func (c *Catalogue) DevicesSignOutAfterAsking() string {
	return c.say("devices.sign_out_after_asking", 0)
}

// DevicesSignOutOthers is "Sign out all others".
func (c *Catalogue) DevicesSignOutOthers() string { return c.say("devices.sign_out_others", 0) }

// DevicesSignOutOthersAfterAsking is "Sign out all others…".
func (c *Catalogue) DevicesSignOutOthersAfterAsking() string {
	return c.say("devices.sign_out_others_after_asking", 0)
}

// DevicesSignedOut is "Signed out".
func (c *Catalogue) DevicesSignedOut() string { return c.say("devices.signed_out", 0) }

// DevicesThis is "This device".
func (c *Catalogue) DevicesThis() string { return c.say("devices.this", 0) }

// DevicesUnknown is "A browser".
func (c *Catalogue) DevicesUnknown() string { return c.say("devices.unknown", 0) }

// EventBanked is "{player:person} banked".
func (c *Catalogue) EventBanked(player Person) Text {
	return c.text(player.pick("event.banked", "event.banked_you"), 0, player.Name)
}

// EventBusted is "{player:person} busted".
func (c *Catalogue) EventBusted(player Person) Text {
	return c.text(player.pick("event.busted", "event.busted_you"), 0, player.Name)
}

// EventLastTimeOut is "for the third time, and so resigned".
func (c *Catalogue) EventLastTimeOut() string { return c.say("event.last_time_out", 0) }

// EventLost is "{points:n} lost".
func (c *Catalogue) EventLost(points int) string { return c.say("event.lost", 0, c.Number(points)) }

// EventMakes is "which makes {score:n}".
func (c *Catalogue) EventMakes(score int) string { return c.say("event.makes", 0, c.Number(score)) }

// EventNothingToKeep is "nothing to keep".
func (c *Catalogue) EventNothingToKeep() string { return c.say("event.nothing_to_keep", 0) }

// EventThirdBust is "the third bust running".
func (c *Catalogue) EventThirdBust() string { return c.say("event.third_bust", 0) }

// EventWiped is "four or more 2s, so back to 0".
func (c *Catalogue) EventWiped() string { return c.say("event.wiped", 0) }

// ExtrasBuzz is "Vibration".
func (c *Catalogue) ExtrasBuzz() string { return c.say("extras.buzz", 0) }

// ExtrasCheckTheDice is "Check the dice".
func (c *Catalogue) ExtrasCheckTheDice() string { return c.say("extras.check_the_dice", 0) }

// ExtrasCommitment is "The dice were shuffled and sealed before play, so no score or choice can sway them. This is the seal, which you can check after the game: <code>{commitment}</code>".
func (c *Catalogue) ExtrasCommitment(commitment string) Text {
	return c.text("extras.commitment", 0, commitment)
}

// ExtrasFair is "Why the dice are fair".
func (c *Catalogue) ExtrasFair() string { return c.say("extras.fair", 0) }

// ExtrasFasterComputer is "Faster computer".
func (c *Catalogue) ExtrasFasterComputer() string { return c.say("extras.faster_computer", 0) }

// ExtrasKeyHelp is "<kbd>1</kbd>–<kbd>6</kbd> keep, <kbd>A</kbd> keeps all, <kbd>R</kbd> rolls, <kbd>B</kbd> banks, <kbd>S</kbd> skips, <kbd>T</kbd> takes over".
func (c *Catalogue) ExtrasKeyHelp() Text { return c.text("extras.key_help", 0) }

// ExtrasKeys is "Keys".
func (c *Catalogue) ExtrasKeys() string { return c.say("extras.keys", 0) }

// ExtrasMenu is "Menu".
func (c *Catalogue) ExtrasMenu() string { return c.say("extras.menu", 0) }

// ExtrasNameThePlayersHere is "Others at this device".
func (c *Catalogue) ExtrasNameThePlayersHere() string {
	return c.say("extras.name_the_players_here", 0)
}

// ExtrasNewGame is "New game".
func (c *Catalogue) ExtrasNewGame() string { return c.say("extras.new_game", 0) }

// ExtrasNewNameFor is "New name for {player:name}".
func (c *Catalogue) ExtrasNewNameFor(player string) Text {
	return c.text("extras.new_name_for", 0, player)
}

// ExtrasReplay is "Replay".
func (c *Catalogue) ExtrasReplay() string { return c.say("extras.replay", 0) }

// ExtrasSave is "Save".
func (c *Catalogue) ExtrasSave() string { return c.say("extras.save", 0) }

// ExtrasSeed is "Seed: <code>{seed}</code>".
func (c *Catalogue) ExtrasSeed(seed string) Text { return c.text("extras.seed", 0, seed) }

// ExtrasSound is "Sound".
func (c *Catalogue) ExtrasSound() string { return c.say("extras.sound", 0) }

// FairnessBackToTheTable is "Back to the table".
func (c *Catalogue) FairnessBackToTheTable() string { return c.say("fairness.back_to_the_table", 0) }

// FairnessBusts is "{count} busts".
func (c *Catalogue) FairnessBusts(count int) string {
	return c.say("fairness.busts", count, c.Number(count))
}

// FairnessBustsInThrows is "The dashed line is the {each} expected of each face. {busts} in {throws}. Fair dice give {mean} on average, and usually {least} to {most}.".
func (c *Catalogue) FairnessBustsInThrows(busts string, each string, least string, mean string, most string, throws string) string {
	return c.say("fairness.busts_in_throws", 0, busts, each, least, mean, most, throws)
}

// FairnessCheckItYourself is "Check it yourself".
func (c *Catalogue) FairnessCheckItYourself() string { return c.say("fairness.check_it_yourself", 0) }

// FairnessCheckTheDice is "Check the dice".
func (c *Catalogue) FairnessCheckTheDice() string { return c.say("fairness.check_the_dice", 0) }

// FairnessCommitment is "Commitment (SHA-256 of the seed)".
func (c *Catalogue) FairnessCommitment() string { return c.say("fairness.commitment", 0) }

// FairnessFixed is "How the dice are sealed".
func (c *Catalogue) FairnessFixed() string { return c.say("fairness.fixed", 0) }

// FairnessLimits is "It does not prove that the seed was drawn at random, or that whoever runs the server did not look at it. For that you rely on the server, whose computers are given the position and never the seed.".
func (c *Catalogue) FairnessLimits() string { return c.say("fairness.limits", 0) }

// FairnessMethod is "When this game was made, the server drew a secret seed and published its fingerprint, the commitment. Each throw follows from the seed, the seat, the turn and the throw’s number alone.".
func (c *Catalogue) FairnessMethod() string { return c.say("fairness.method", 0) }

// FairnessNoThrowsYet is "No throws yet.".
func (c *Catalogue) FairnessNoThrowsYet() string { return c.say("fairness.no_throws_yet", 0) }

// FairnessProof is "If the seed matches the commitment that you saw at the start, no throw was changed afterwards: not by the score, not by your choices, and not by the computer’s level.".
func (c *Catalogue) FairnessProof() string { return c.say("fairness.proof", 0) }

// FairnessRealDice is "This game is played with real dice. The players entered what they threw, so there is no seed to check: only the rules can be.".
func (c *Catalogue) FairnessRealDice() string { return c.say("fairness.real_dice", 0) }

// FairnessSecret is "Secret until the game is over.".
func (c *Catalogue) FairnessSecret() string { return c.say("fairness.secret", 0) }

// FairnessSecretUntil is "Secret until the day closes: {deadline:time}".
func (c *Catalogue) FairnessSecretUntil(deadline time.Time) Text {
	return c.text("fairness.secret_until", 0, c.moment(deadline))
}

// FairnessSeed is "Seed".
func (c *Catalogue) FairnessSeed() string { return c.say("fairness.seed", 0) }

// FairnessShowTheSeal is "Show the seal".
func (c *Catalogue) FairnessShowTheSeal() string { return c.say("fairness.show_the_seal", 0) }

// FairnessSmallSample is "One game is a small sample, so uneven bars are what fair dice look like.".
func (c *Catalogue) FairnessSmallSample() string { return c.say("fairness.small_sample", 0) }

// FairnessThrows is "{count} throws".
func (c *Catalogue) FairnessThrows(count int) string {
	return c.say("fairness.throws", count, c.Number(count))
}

// FairnessTitle is "Check the dice: {players}".
func (c *Catalogue) FairnessTitle(players string) string { return c.say("fairness.title", 0, players) }

// FairnessVerify is "Download the game, and run <code>{command}</code> on the file. It works offline, recomputes every throw and rule, and names the first thing that is wrong.".
func (c *Catalogue) FairnessVerify(command string) Text { return c.text("fairness.verify", 0, command) }

// FairnessWhatItDoesNot is "What it does not".
func (c *Catalogue) FairnessWhatItDoesNot() string { return c.say("fairness.what_it_does_not", 0) }

// FairnessWhatThisProves is "What this proves".
func (c *Catalogue) FairnessWhatThisProves() string { return c.say("fairness.what_this_proves", 0) }

// FeltAllAlike is "All alike!".
func (c *Catalogue) FeltAllAlike() string { return c.say("felt.all_alike", 0) }

// FeltBust is "Bust!".
func (c *Catalogue) FeltBust() string { return c.say("felt.bust", 0) }

// FeltDie is "Die {position:n} shows {face:n}".
func (c *Catalogue) FeltDie(face int, position int) string {
	return c.say("felt.die", 0, c.Number(face), c.Number(position))
}

// FeltExactCaption is "this turn, of exactly {needed:n} to go".
func (c *Catalogue) FeltExactCaption(needed int) string {
	return c.say("felt.exact_caption", 0, c.Number(needed))
}

// FeltFirstTo is "First to {target:n}".
func (c *Catalogue) FeltFirstTo(target int) string {
	return c.say("felt.first_to", 0, c.Number(target))
}

// FeltFirstToExactly is "Exactly {target:n} wins".
func (c *Catalogue) FeltFirstToExactly(target int) string {
	return c.say("felt.first_to_exactly", 0, c.Number(target))
}

// FeltHotCall is "Hot dice! All {hand} come back".
func (c *Catalogue) FeltHotCall(hand string) string { return c.say("felt.hot_call", 0, hand) }

// FeltHotDice is "Hot dice!".
func (c *Catalogue) FeltHotDice() string { return c.say("felt.hot_dice", 0) }

// FeltInTray is "Kept: {faces}".
func (c *Catalogue) FeltInTray(faces string) string { return c.say("felt.in_tray", 0, faces) }

// FeltKept is "Kept".
func (c *Catalogue) FeltKept() string { return c.say("felt.kept", 0) }

// FeltNoMoreTips is "No more tips".
func (c *Catalogue) FeltNoMoreTips() string { return c.say("felt.no_more_tips", 0) }

// FeltNothingKept is "Nothing kept yet".
func (c *Catalogue) FeltNothingKept() string { return c.say("felt.nothing_kept", 0) }

// FeltOutOfTime is "Out of time".
func (c *Catalogue) FeltOutOfTime() string { return c.say("felt.out_of_time", 0) }

// FeltOvershot is "{points:n} is too many, with {room:n} to go".
func (c *Catalogue) FeltOvershot(points int, room int) string {
	return c.say("felt.overshot", 0, c.Number(points), c.Number(room))
}

// FeltPenalty is "Bust! −{points:n}".
func (c *Catalogue) FeltPenalty(points int) string { return c.say("felt.penalty", 0, c.Number(points)) }

// FeltPotCaption is "this turn, in a race to {target:n}".
func (c *Catalogue) FeltPotCaption(target int) string {
	return c.say("felt.pot_caption", 0, c.Number(target))
}

// FeltRaceTo is "Race to {target:n}".
func (c *Catalogue) FeltRaceTo(target int) string { return c.say("felt.race_to", 0, c.Number(target)) }

// FeltResigned is "Resigned".
func (c *Catalogue) FeltResigned() string { return c.say("felt.resigned", 0) }

// FeltTheRollOff is "The roll-off".
func (c *Catalogue) FeltTheRollOff() string { return c.say("felt.the_roll_off", 0) }

// FeltTheThrow is "The throw: {faces}".
func (c *Catalogue) FeltTheThrow(faces string) string { return c.say("felt.the_throw", 0, faces) }

// FeltTooMuch is "Too much!".
func (c *Catalogue) FeltTooMuch() string { return c.say("felt.too_much", 0) }

// FeltWipedOut is "Wiped out!".
func (c *Catalogue) FeltWipedOut() string { return c.say("felt.wiped_out", 0) }

// FeltYourThrow is "Your throw: choose the dice to keep".
func (c *Catalogue) FeltYourThrow() string { return c.say("felt.your_throw", 0) }

// FinaleForALoss is "That is 4 for each full 1,000 of your {score:n}.".
func (c *Catalogue) FinaleForALoss(score int) string {
	return c.say("finale.for_a_loss", 0, c.Number(score))
}

// FinaleForAWin is "That is {win:n} for any win.".
func (c *Catalogue) FinaleForAWin(win int) string { return c.say("finale.for_a_win", 0, c.Number(win)) }

// FinaleForAWinAndLead is "That is {win:n} for the win, and {bonus:n} for a lead of {lead:n}.".
func (c *Catalogue) FinaleForAWinAndLead(bonus int, lead int, win int) string {
	return c.say("finale.for_a_win_and_lead", 0, c.Number(bonus), c.Number(lead), c.Number(win))
}

// FinaleLastTurn is "Last turn".
func (c *Catalogue) FinaleLastTurn() string { return c.say("finale.last_turn", 0) }

// FinaleRankInDaily is "Your rank in Daily #{number:n}".
func (c *Catalogue) FinaleRankInDaily(number int) string {
	return c.say("finale.rank_in_daily", 0, c.Number(number))
}

// FinaleScore is "Score".
func (c *Catalogue) FinaleScore() string { return c.say("finale.score", 0) }

// FinaleSeries is "Series".
func (c *Catalogue) FinaleSeries() string { return c.say("finale.series", 0) }

// FinaleShare is "🎲 {player:name} won at Ten Thousand, with {score:n}. Would you have banked?".
func (c *Catalogue) FinaleShare(player string, score int) Text {
	return c.text("finale.share", 0, player, c.Number(score))
}

// FormCopied is "Copied".
func (c *Catalogue) FormCopied() string { return c.say("form.copied", 0) }

// FormCopy is "Copy".
func (c *Catalogue) FormCopy() string { return c.say("form.copy", 0) }

// FormCopyByHand is "Selected: copy it from here".
func (c *Catalogue) FormCopyByHand() string { return c.say("form.copy_by_hand", 0) }

// FormQrCode is "The link as a QR code".
func (c *Catalogue) FormQrCode() string { return c.say("form.qr_code", 0) }

// FormSave is "Save".
func (c *Catalogue) FormSave() string { return c.say("form.save", 0) }

// FormSaved is "Saved".
func (c *Catalogue) FormSaved() string { return c.say("form.saved", 0) }

// FormSelected is "Selected".
func (c *Catalogue) FormSelected() string { return c.say("form.selected", 0) }

// FormShare is "Share".
func (c *Catalogue) FormShare() string { return c.say("form.share", 0) }

// FormTextToShare is "The text to share".
func (c *Catalogue) FormTextToShare() string { return c.say("form.text_to_share", 0) }

// FormYourName is "Your name".
func (c *Catalogue) FormYourName() string { return c.say("form.your_name", 0) }

// GamesChallenge is "Challenge".
func (c *Catalogue) GamesChallenge() string { return c.say("games.challenge", 0) }

// GamesFinished is "Finished".
func (c *Catalogue) GamesFinished() string { return c.say("games.finished", 0) }

// GamesLeft is "{time} left".
func (c *Catalogue) GamesLeft(time string) string { return c.say("games.left", 0, time) }

// GamesLive is "Live".
func (c *Catalogue) GamesLive() string { return c.say("games.live", 0) }

// GamesLost is "Lost +{points:n}".
func (c *Catalogue) GamesLost(points int) string { return c.say("games.lost", 0, c.Number(points)) }

// GamesMoreSeats is "and {count} more".
func (c *Catalogue) GamesMoreSeats(count int) string {
	return c.say("games.more_seats", count, c.Number(count))
}

// GamesNoResult is "No result".
func (c *Catalogue) GamesNoResult() string { return c.say("games.no_result", 0) }

// GamesNotAccepted is "Not accepted".
func (c *Catalogue) GamesNotAccepted() string { return c.say("games.not_accepted", 0) }

// GamesPlaying is "Playing".
func (c *Catalogue) GamesPlaying() string { return c.say("games.playing", 0) }

// GamesRematch is "Rematch?".
func (c *Catalogue) GamesRematch() string { return c.say("games.rematch", 0) }

// GamesWaiting is "Waiting".
func (c *Catalogue) GamesWaiting() string { return c.say("games.waiting", 0) }

// GamesWon is "Won +{points:n}".
func (c *Catalogue) GamesWon(points int) string { return c.say("games.won", 0, c.Number(points)) }

// GamesYourTurn is "Your turn".
func (c *Catalogue) GamesYourTurn() string { return c.say("games.your_turn", 0) }

// HomeAbout is "Six dice, a race to 10,000, and your nerve. Free, with no account.".
func (c *Catalogue) HomeAbout() string { return c.say("home.about", 0) }

// HomeAboutDaily is "One game a day, with the same throws for everyone.".
func (c *Catalogue) HomeAboutDaily() string { return c.say("home.about_daily", 0) }

// HomeAboutFriends is "Up to eight, from one link or round one phone, by your own house rules.".
func (c *Catalogue) HomeAboutFriends() string { return c.say("home.about_friends", 0) }

// HomeCoach is "A coach knows the exact odds of every throw. Or ask: <a>should I roll?</a>".
func (c *Catalogue) HomeCoach(link string) Text { return c.text("home.coach", 0, link) }

// HomeDailyRank is "Your rank today is {rank:n}, with {count} points.".
func (c *Catalogue) HomeDailyRank(count int, rank int) string {
	return c.say("home.daily_rank", count, c.Number(count), c.Number(rank))
}

// HomeGetBetter is "Get better".
func (c *Catalogue) HomeGetBetter() string { return c.say("home.get_better", 0) }

// HomeHeadline is "Bank it, or roll again?".
func (c *Catalogue) HomeHeadline() string { return c.say("home.headline", 0) }

// HomeHowToPlay is "How to play".
func (c *Catalogue) HomeHowToPlay() string { return c.say("home.how_to_play", 0) }

// HomeLiveNow is "Live now".
func (c *Catalogue) HomeLiveNow() string { return c.say("home.live_now", 0) }

// HomeMissed is "While you were away".
func (c *Catalogue) HomeMissed() string { return c.say("home.missed", 0) }

// HomeNews is "Something new waits for you. Show it".
func (c *Catalogue) HomeNews() string { return c.say("home.news", 0) }

// HomePlayNow is "Play now".
func (c *Catalogue) HomePlayNow() string { return c.say("home.play_now", 0) }

// HomePlayNowNote is "against the computer, {opponent}".
func (c *Catalogue) HomePlayNowNote(opponent string) string {
	return c.say("home.play_now_note", 0, opponent)
}

// HomePlayWithFriends is "Play with friends".
func (c *Catalogue) HomePlayWithFriends() string { return c.say("home.play_with_friends", 0) }

// HomePractiseWithACoach is "Practise with a coach".
func (c *Catalogue) HomePractiseWithACoach() string { return c.say("home.practise_with_a_coach", 0) }

// HomeSetUpATable is "Set up a table".
func (c *Catalogue) HomeSetUpATable() string { return c.say("home.set_up_a_table", 0) }

// HomeStreak is "Your streak is {count} days.".
func (c *Catalogue) HomeStreak(count int) string { return c.say("home.streak", count, c.Number(count)) }

// HomeTheDaily is "The Daily".
func (c *Catalogue) HomeTheDaily() string { return c.say("home.the_daily", 0) }

// HomeWatchAGame is "Watch a game".
func (c *Catalogue) HomeWatchAGame() string { return c.say("home.watch_a_game", 0) }

// HomeYourGames is "Your games".
func (c *Catalogue) HomeYourGames() string { return c.say("home.your_games", 0) }

// HomeYourTurn is "Your turn".
func (c *Catalogue) HomeYourTurn() string { return c.say("home.your_turn", 0) }

// LanguageLocale is "en_GB".
func (c *Catalogue) LanguageLocale() string { return c.say("language.locale", 0) }

// LanguageName is "English".
func (c *Catalogue) LanguageName() string { return c.say("language.name", 0) }

// LanguagePreset is "standard".
func (c *Catalogue) LanguagePreset() string { return c.say("language.preset", 0) }

// LanguageSwitch is "Language".
func (c *Catalogue) LanguageSwitch() string { return c.say("language.switch", 0) }

// LeadersAboutStrongest is "Established players with a rated game in the last 30 days. A Daily counts once its day has closed.".
func (c *Catalogue) LeadersAboutStrongest() string { return c.say("leaders.about_strongest", 0) }

// LeadersAboutWeek is "From games under a preset, with the site’s dice and no coach. It starts again at {moment:time}.".
func (c *Catalogue) LeadersAboutWeek(moment time.Time) Text {
	return c.text("leaders.about_week", 0, c.moment(moment))
}

// LeadersHeading is "Leaders".
func (c *Catalogue) LeadersHeading() string { return c.say("leaders.heading", 0) }

// LeadersHonour is "Moves can be copied from the odds page, so these boards rest on honour. To stay off them, switch off “Show me to others” in <a>your settings</a>.".
func (c *Catalogue) LeadersHonour(link string) Text { return c.text("leaders.honour", 0, link) }

// LeadersNobodyEstablished is "Nobody has an established rating yet. It takes about ten games.".
func (c *Catalogue) LeadersNobodyEstablished() string { return c.say("leaders.nobody_established", 0) }

// LeadersNobodyThisWeek is "Nobody has result points yet this week. One win puts you at the top.".
func (c *Catalogue) LeadersNobodyThisWeek() string { return c.say("leaders.nobody_this_week", 0) }

// LeadersRank is "Rank".
func (c *Catalogue) LeadersRank() string { return c.say("leaders.rank", 0) }

// LeadersStrongest is "The strongest".
func (c *Catalogue) LeadersStrongest() string { return c.say("leaders.strongest", 0) }

// LeadersThisWeek is "This week".
func (c *Catalogue) LeadersThisWeek() string { return c.say("leaders.this_week", 0) }

// LearnAbout is "Puzzles, exact odds and a strategy sheet for Ten Thousand, Farkle and Zilch.".
func (c *Catalogue) LearnAbout() string { return c.say("learn.about", 0) }

// LearnAboutCoach is "A game with hints".
func (c *Catalogue) LearnAboutCoach() string { return c.say("learn.about_coach", 0) }

// LearnAboutMistakes is "Throws from your games where you gave up the most. Any that you miss come back tomorrow.".
func (c *Catalogue) LearnAboutMistakes() string { return c.say("learn.about_mistakes", 0) }

// LearnAboutOdds is "Any throw, under your rules".
func (c *Catalogue) LearnAboutOdds() string { return c.say("learn.about_odds", 0) }

// LearnAboutRules is "The rules, in five pictures".
func (c *Catalogue) LearnAboutRules() string { return c.say("learn.about_rules", 0) }

// LearnAboutRun is "How many can you get right before your third miss?".
func (c *Catalogue) LearnAboutRun() string { return c.say("learn.about_run", 0) }

// LearnAboutStrategy is "When to bank, on one sheet".
func (c *Catalogue) LearnAboutStrategy() string { return c.say("learn.about_strategy", 0) }

// LearnGoOn is "Go on from {score:n}".
func (c *Catalogue) LearnGoOn(score int) string { return c.say("learn.go_on", 0, c.Number(score)) }

// LearnGrowHarder is "They grow harder as you get them right".
func (c *Catalogue) LearnGrowHarder() string { return c.say("learn.grow_harder", 0) }

// LearnItsRules is "Its rules: {rules}".
func (c *Catalogue) LearnItsRules(rules string) string { return c.say("learn.its_rules", 0, rules) }

// LearnMistakes is "Your own mistakes".
func (c *Catalogue) LearnMistakes() string { return c.say("learn.mistakes", 0) }

// LearnNoMistakes is "None is waiting. The costliest moves of your standard games come back here as puzzles.".
func (c *Catalogue) LearnNoMistakes() string { return c.say("learn.no_mistakes", 0) }

// LearnProgress is "Level {level:n} of {levels:n} · {solved:n} of {answered:n} right".
func (c *Catalogue) LearnProgress(answered int, level int, levels int, solved int) string {
	return c.say("learn.progress", 0, c.Number(answered), c.Number(level), c.Number(levels), c.Number(solved))
}

// LearnQuestion is "What would you keep?".
func (c *Catalogue) LearnQuestion() string { return c.say("learn.question", 0) }

// LearnRun is "A run".
func (c *Catalogue) LearnRun() string { return c.say("learn.run", 0) }

// LearnSolve is "Solve a puzzle".
func (c *Catalogue) LearnSolve() string { return c.say("learn.solve", 0) }

// LearnStartRun is "Start a run".
func (c *Catalogue) LearnStartRun() string { return c.say("learn.start_run", 0) }

// LearnTryMistakes is "Try {count} again".
func (c *Catalogue) LearnTryMistakes(count int) string {
	return c.say("learn.try_mistakes", count, c.Number(count))
}

// LinkAPrivateLink is "A private link".
func (c *Catalogue) LinkAPrivateLink() string { return c.say("link.a_private_link", 0) }

// LinkAbout is "Open it on your other device, or scan it. Whoever has this link can become you, so send it to nobody else.".
func (c *Catalogue) LinkAbout() string { return c.say("link.about", 0) }

// LinkDone is "Done".
func (c *Catalogue) LinkDone() string { return c.say("link.done", 0) }

// LinkGamesAtRisk is "This browser plays as {player:name} so far. That player’s {count} games will be out of reach from here, unless you keep a private link.".
func (c *Catalogue) LinkGamesAtRisk(count int, player string) Text {
	return c.text("link.games_at_risk", count, c.Number(count), player)
}

// LinkKeep is "Keep a way back first".
func (c *Catalogue) LinkKeep() string { return c.say("link.keep", 0) }

// LinkKeepNote is "This ends any link that you made before".
func (c *Catalogue) LinkKeepNote() string { return c.say("link.keep_note", 0) }

// LinkNameAtRisk is "This browser plays as {player:name} so far. That name and its settings will be out of reach from here, unless you keep a private link.".
func (c *Catalogue) LinkNameAtRisk(player string) Text { return c.text("link.name_at_risk", 0, player) }

// LinkNoLeaveIt is "No, leave it".
func (c *Catalogue) LinkNoLeaveIt() string { return c.say("link.no_leave_it", 0) }

// LinkPlayAs is "Play as {player:name} here?".
func (c *Catalogue) LinkPlayAs(player string) Text { return c.text("link.play_as", 0, player) }

// LinkSaveFirst is "Save this private link before you go on. It cannot be shown again, and whoever has it can become {player:name}.".
func (c *Catalogue) LinkSaveFirst(player string) Text { return c.text("link.save_first", 0, player) }

// LinkShownOnce is "It is not stored in a form that can be shown again. Keep it somewhere safe, or make a new one when you need it.".
func (c *Catalogue) LinkShownOnce() string { return c.say("link.shown_once", 0) }

// LinkThePrivateLink is "The private link".
func (c *Catalogue) LinkThePrivateLink() string { return c.say("link.the_private_link", 0) }

// LinkWayBack is "Your way back to {player:name}".
func (c *Catalogue) LinkWayBack(player string) Text { return c.text("link.way_back", 0, player) }

// LinkWillHave is "This browser will have {player:name}’s name, games and figures.".
func (c *Catalogue) LinkWillHave(player string) Text { return c.text("link.will_have", 0, player) }

// LinkYesThatIsMe is "Yes, that is me".
func (c *Catalogue) LinkYesThatIsMe() string { return c.say("link.yes_that_is_me", 0) }

// LinkYourPrivateLink is "Your private link".
func (c *Catalogue) LinkYourPrivateLink() string { return c.say("link.your_private_link", 0) }

// ListAnd is "{first} and {last}".
func (c *Catalogue) ListAnd(first string, last string) string {
	return c.say("list.and", 0, first, last)
}

// ListMore is "{first}, {next}".
func (c *Catalogue) ListMore(first string, next string) string {
	return c.say("list.more", 0, first, next)
}

// ListOr is "{first} or {last}".
func (c *Catalogue) ListOr(first string, last string) string { return c.say("list.or", 0, first, last) }

// LobbyAcceptTheRematch is "Accept the rematch".
func (c *Catalogue) LobbyAcceptTheRematch() string { return c.say("lobby.accept_the_rematch", 0) }

// LobbyAtAnotherDevice is "shares a device".
func (c *Catalogue) LobbyAtAnotherDevice() string { return c.say("lobby.at_another_device", 0) }

// LobbyAtThisDevice is "at this device".
func (c *Catalogue) LobbyAtThisDevice() string { return c.say("lobby.at_this_device", 0) }

// LobbyCloseAfterAsking is "Close the table…".
func (c *Catalogue) LobbyCloseAfterAsking() string { return c.say("lobby.close_after_asking", 0) }

// LobbyCloseTheTable is "Close the table".
func (c *Catalogue) LobbyCloseTheTable() string { return c.say("lobby.close_the_table", 0) }

// LobbyComputer is "computer".
func (c *Catalogue) LobbyComputer() string { return c.say("lobby.computer", 0) }

// LobbyGuestsSeated is "{count} guests have taken a seat. Close the table on them?".
func (c *Catalogue) LobbyGuestsSeated(count int) string {
	return c.say("lobby.guests_seated", count, c.Number(count))
}

// LobbyHost is "host".
func (c *Catalogue) LobbyHost() string { return c.say("lobby.host", 0) }

// LobbyInviteYourFriends is "Invite your friends".
func (c *Catalogue) LobbyInviteYourFriends() string { return c.say("lobby.invite_your_friends", 0) }

// LobbyInvited is "has yet to accept".
func (c *Catalogue) LobbyInvited() string { return c.say("lobby.invited", 0) }

// LobbyLeave is "Leave".
func (c *Catalogue) LobbyLeave() string { return c.say("lobby.leave", 0) }

// LobbyLink is "The link to this table".
func (c *Catalogue) LobbyLink() string { return c.say("lobby.link", 0) }

// LobbyLoopback is "Only this computer can open the link so far. To let in friends on your network, start the server with <code>{flag}</code> and come back here.".
func (c *Catalogue) LobbyLoopback(flag string) Text { return c.text("lobby.loopback", 0, flag) }

// LobbySendTheLink is "Send the link, or let them scan it. Whoever comes once the seats are full can watch.".
func (c *Catalogue) LobbySendTheLink() string { return c.say("lobby.send_the_link", 0) }

// LobbyStartWithoutTheRest is "Start without the rest".
func (c *Catalogue) LobbyStartWithoutTheRest() string {
	return c.say("lobby.start_without_the_rest", 0)
}

// LobbyTakeASeat is "Take a seat".
func (c *Catalogue) LobbyTakeASeat() string { return c.say("lobby.take_a_seat", 0) }

// LobbyTheTableIsSet is "The table is set".
func (c *Catalogue) LobbyTheTableIsSet() string { return c.say("lobby.the_table_is_set", 0) }

// LobbyWaitingFor is "Waiting for {count} more players".
func (c *Catalogue) LobbyWaitingFor(count int) string {
	return c.say("lobby.waiting_for", count, c.Number(count))
}

// LobbyYesCloseIt is "Yes, close it".
func (c *Catalogue) LobbyYesCloseIt() string { return c.say("lobby.yes_close_it", 0) }

// LobbyYou is "you".
func (c *Catalogue) LobbyYou() string { return c.say("lobby.you", 0) }

// LogAllAlike is "all alike".
func (c *Catalogue) LogAllAlike() string { return c.say("log.all_alike", 0) }

// LogBust is "bust".
func (c *Catalogue) LogBust() string { return c.say("log.bust", 0) }

// LogBustOn is "bust on {points:n}".
func (c *Catalogue) LogBustOn(points int) string { return c.say("log.bust_on", 0, c.Number(points)) }

// LogFreePenalty is "third bust".
func (c *Catalogue) LogFreePenalty() string { return c.say("log.free_penalty", 0) }

// LogPenalty is "third bust, −{points:n}".
func (c *Catalogue) LogPenalty(points int) string { return c.say("log.penalty", 0, c.Number(points)) }

// LogResigned is "resigned".
func (c *Catalogue) LogResigned() string { return c.say("log.resigned", 0) }

// LogTakenOver is "+{points:n}, from {taken:n}".
func (c *Catalogue) LogTakenOver(points int, taken int) string {
	return c.say("log.taken_over", 0, c.Number(points), c.Number(taken))
}

// LogTimedOut is "out of time".
func (c *Catalogue) LogTimedOut() string { return c.say("log.timed_out", 0) }

// LogWiped is "wiped out".
func (c *Catalogue) LogWiped() string { return c.say("log.wiped", 0) }

// MarksClock is "{seconds:n} s a move".
func (c *Catalogue) MarksClock(seconds int) string { return c.say("marks.clock", 0, c.Number(seconds)) }

// MarksClockButFirst is "{seconds:n} s a move, {minutes:n} minutes for the first".
func (c *Catalogue) MarksClockButFirst(minutes int, seconds int) string {
	return c.say("marks.clock_but_first", 0, c.Number(minutes), c.Number(seconds))
}

// MarksDaily is "Daily, {date}".
func (c *Catalogue) MarksDaily(date string) string { return c.say("marks.daily", 0, date) }

// MarksDays is "{count} days a move".
func (c *Catalogue) MarksDays(count int) string { return c.say("marks.days", count, c.Number(count)) }

// MarksHardEstimates is "Hard plays by an estimate here".
func (c *Catalogue) MarksHardEstimates() string { return c.say("marks.hard_estimates", 0) }

// MarksMorePlayers is "{first:name} and {count} others".
func (c *Catalogue) MarksMorePlayers(count int, first string) Text {
	return c.text("marks.more_players", count, c.Number(count), first)
}

// MarksNoExactOdds is "No exact odds by these rules".
func (c *Catalogue) MarksNoExactOdds() string { return c.say("marks.no_exact_odds", 0) }

// MarksPracticeWithACoach is "Practice with a coach".
func (c *Catalogue) MarksPracticeWithACoach() string { return c.say("marks.practice_with_a_coach", 0) }

// MarksRealDice is "Real dice".
func (c *Catalogue) MarksRealDice() string { return c.say("marks.real_dice", 0) }

// MarksScorepad is "Scorepad".
func (c *Catalogue) MarksScorepad() string { return c.say("marks.scorepad", 0) }

// MarksSeries is "Series {wins}".
func (c *Catalogue) MarksSeries(wins string) string { return c.say("marks.series", 0, wins) }

// MarksThreePlayers is "{first:name} v {second:name} v {third:name}".
func (c *Catalogue) MarksThreePlayers(first string, second string, third string) Text {
	return c.text("marks.three_players", 0, first, second, third)
}

// MarksTwoPlayers is "{first:name} v {second:name}".
func (c *Catalogue) MarksTwoPlayers(first string, second string) Text {
	return c.text("marks.two_players", 0, first, second)
}

// MeetAboutBlock is "You will not be paired with {player:name}, nor get their challenges or see their reactions.".
func (c *Catalogue) MeetAboutBlock(player string) Text { return c.text("meet.about_block", 0, player) }

// MeetAccept is "Accept".
func (c *Catalogue) MeetAccept() string { return c.say("meet.accept", 0) }

// MeetAcceptFrom is "Accept the challenge from {player:name}".
func (c *Catalogue) MeetAcceptFrom(player string) Text { return c.text("meet.accept_from", 0, player) }

// MeetAcceptTheChallenge is "Accept the challenge".
func (c *Catalogue) MeetAcceptTheChallenge() string { return c.say("meet.accept_the_challenge", 0) }

// MeetAnotherNote is "Find another opponent".
func (c *Catalogue) MeetAnotherNote() string { return c.say("meet.another_note", 0) }

// MeetBlock is "Block".
func (c *Catalogue) MeetBlock() string { return c.say("meet.block", 0) }

// MeetBlockAfterAsking is "Block this player…".
func (c *Catalogue) MeetBlockAfterAsking() string { return c.say("meet.block_after_asking", 0) }

// MeetBlocked is "You have blocked this player.".
func (c *Catalogue) MeetBlocked() string { return c.say("meet.blocked", 0) }

// MeetBlockedPlayers is "Blocked players".
func (c *Catalogue) MeetBlockedPlayers() string { return c.say("meet.blocked_players", 0) }

// MeetCalledOff is "Called off".
func (c *Catalogue) MeetCalledOff() string { return c.say("meet.called_off", 0) }

// MeetCancel is "Cancel".
func (c *Catalogue) MeetCancel() string { return c.say("meet.cancel", 0) }

// MeetChallenge is "Challenge".
func (c *Catalogue) MeetChallenge() string { return c.say("meet.challenge", 0) }

// MeetChallengePlayer is "Challenge {player:name}".
func (c *Catalogue) MeetChallengePlayer(player string) Text {
	return c.text("meet.challenge_player", 0, player)
}

// MeetChallengedBy is "{player:name} challenges you".
func (c *Catalogue) MeetChallengedBy(player string) Text {
	return c.text("meet.challenged_by", 0, player)
}

// MeetChallenges is "{count} challenges for you".
func (c *Catalogue) MeetChallenges(count int) string {
	return c.say("meet.challenges", count, c.Number(count))
}

// MeetDecline is "Decline".
func (c *Catalogue) MeetDecline() string { return c.say("meet.decline", 0) }

// MeetDeclineFrom is "Decline the challenge from {player:name}".
func (c *Catalogue) MeetDeclineFrom(player string) Text {
	return c.text("meet.decline_from", 0, player)
}

// MeetDeclined is "{player:name} declined".
func (c *Catalogue) MeetDeclined(player string) Text { return c.text("meet.declined", 0, player) }

// MeetFreeSeats is "{count} free seats".
func (c *Catalogue) MeetFreeSeats(count int) string {
	return c.say("meet.free_seats", count, c.Number(count))
}

// MeetInTheQueue is "In the queue".
func (c *Catalogue) MeetInTheQueue() string { return c.say("meet.in_the_queue", 0) }

// MeetJoin is "Join".
func (c *Catalogue) MeetJoin() string { return c.say("meet.join", 0) }

// MeetJoinTableOf is "Join {player:name}".
func (c *Catalogue) MeetJoinTableOf(player string) Text {
	return c.text("meet.join_table_of", 0, player)
}

// MeetLeftAtOnce is "{who:person} left at the start, so this counts for nobody".
func (c *Catalogue) MeetLeftAtOnce(who Person) Text {
	return c.text(who.pick("meet.left_at_once", "meet.left_at_once_you"), 0, who.Name)
}

// MeetLive is "Live, {seconds:n} s a move".
func (c *Catalogue) MeetLive(seconds int) string { return c.say("meet.live", 0, c.Number(seconds)) }

// MeetLooking is "Looking for an opponent".
func (c *Catalogue) MeetLooking() string { return c.say("meet.looking", 0) }

// MeetNeverMoved is "{who:person} never moved, so this counts for nobody".
func (c *Catalogue) MeetNeverMoved(who Person) Text {
	return c.text(who.pick("meet.never_moved", "meet.never_moved_you"), 0, who.Name)
}

// MeetNewOpponent is "New opponent".
func (c *Catalogue) MeetNewOpponent() string { return c.say("meet.new_opponent", 0) }

// MeetNoClock is "No clock".
func (c *Catalogue) MeetNoClock() string { return c.say("meet.no_clock", 0) }

// MeetNobodyPlaying is "Nobody else is playing right now. You will meet the next person who asks.".
func (c *Catalogue) MeetNobodyPlaying() string { return c.say("meet.nobody_playing", 0) }

// MeetOpenTables is "Open tables".
func (c *Catalogue) MeetOpenTables() string { return c.say("meet.open_tables", 0) }

// MeetOpenToAnyone is "Open to anyone".
func (c *Catalogue) MeetOpenToAnyone() string { return c.say("meet.open_to_anyone", 0) }

// MeetOpenToAnyoneHint is "Strangers see the table on the home page, and can take a free seat".
func (c *Catalogue) MeetOpenToAnyoneHint() string { return c.say("meet.open_to_anyone_hint", 0) }

// MeetPlayAPerson is "Play a person".
func (c *Catalogue) MeetPlayAPerson() string { return c.say("meet.play_a_person", 0) }

// MeetPlayAPersonNote is "a stranger, with {seconds:n} s a move".
func (c *Catalogue) MeetPlayAPersonNote(seconds int) string {
	return c.say("meet.play_a_person_note", 0, c.Number(seconds))
}

// MeetPlayComputer is "Play {computer} meanwhile".
func (c *Catalogue) MeetPlayComputer(computer string) string {
	return c.say("meet.play_computer", 0, computer)
}

// MeetPlayComputerNote is "A computer. You stay in the queue.".
func (c *Catalogue) MeetPlayComputerNote() string { return c.say("meet.play_computer_note", 0) }

// MeetPlaying is "{count} other people are playing right now.".
func (c *Catalogue) MeetPlaying(count int) string {
	return c.say("meet.playing", count, c.Number(count))
}

// MeetUnblock is "Unblock".
func (c *Catalogue) MeetUnblock() string { return c.say("meet.unblock", 0) }

// MeetWaitingForAnswer is "Waiting for an answer".
func (c *Catalogue) MeetWaitingForAnswer() string { return c.say("meet.waiting_for_answer", 0) }

// MeetWaitsOnTheirHome is "The challenge waits on their home page. You need not stay here.".
func (c *Catalogue) MeetWaitsOnTheirHome() string { return c.say("meet.waits_on_their_home", 0) }

// NameFormer is "A former player".
func (c *Catalogue) NameFormer() string { return c.say("name.former", 0) }

// NameGenerated is "{temper} {animal}".
func (c *Catalogue) NameGenerated(animal string, temper string) string {
	return c.say("name.generated", 0, animal, temper)
}

// NameLocal is "Player {number:n}".
func (c *Catalogue) NameLocal(number int) string { return c.say("name.local", 0, c.Number(number)) }

// NameNumberOfPlayer is "Player #{tag}".
func (c *Catalogue) NameNumberOfPlayer(tag string) string {
	return c.say("name.number_of_player", 0, tag)
}

// NameNumbered is "{level} {number:n}".
func (c *Catalogue) NameNumbered(level string, number int) string {
	return c.say("name.numbered", 0, level, c.Number(number))
}

// NameOfAClub is "A club".
func (c *Catalogue) NameOfAClub() string { return c.say("name.of_a_club", 0) }

// NameOfAPerson is "{name} (person)".
func (c *Catalogue) NameOfAPerson(name string) string { return c.say("name.of_a_person", 0, name) }

// NameOpenSeat is "Open seat".
func (c *Catalogue) NameOpenSeat() string { return c.say("name.open_seat", 0) }

// NameTagged is "{name} #{tag}".
func (c *Catalogue) NameTagged(name string, tag string) string {
	return c.say("name.tagged", 0, name, tag)
}

// NameWithLevel is "{character} ({level})".
func (c *Catalogue) NameWithLevel(character string, level string) string {
	return c.say("name.with_level", 0, character, level)
}

// NameWordsForComputer is "computer bot robot cpu".
func (c *Catalogue) NameWordsForComputer() string { return c.say("name.words_for_computer", 0) }

// OddsAbout is "The exact chance of winning a game of two, with best play on both sides.".
func (c *Catalogue) OddsAbout() string { return c.say("odds.about", 0) }

// OddsAsGoodAsOver is "As good as over".
func (c *Catalogue) OddsAsGoodAsOver() string { return c.say("odds.as_good_as_over", 0) }

// OddsBank is "Bank {points:n}".
func (c *Catalogue) OddsBank(points int) string { return c.say("odds.bank", 0, c.Number(points)) }

// OddsBankFrom is "At these scores, bank from".
func (c *Catalogue) OddsBankFrom() string { return c.say("odds.bank_from", 0) }

// OddsDiceLeft is "{count} dice left".
func (c *Catalogue) OddsDiceLeft(count int) string {
	return c.say("odds.dice_left", count, c.Number(count))
}

// OddsHopelessTurn is "They have {score:n}, so this is your last turn, and it has to bank {needed:n}. Is their score right?".
func (c *Catalogue) OddsHopelessTurn(needed int, score int) string {
	return c.say("odds.hopeless_turn", 0, c.Number(needed), c.Number(score))
}

// OddsIDid is "I did".
func (c *Catalogue) OddsIDid() string { return c.say("odds.i_did", 0) }

// OddsIfProved is "Banking needs a 1 or a 5 that scores on its own in your latest keep.".
func (c *Catalogue) OddsIfProved() string { return c.say("odds.if_proved", 0) }

// OddsLastTurn is "They have {score:n}, so this is your last turn, and it has to bank {needed:n}.".
func (c *Catalogue) OddsLastTurn(needed int, score int) string {
	return c.say("odds.last_turn", 0, c.Number(needed), c.Number(score))
}

// OddsLeftToRoll is "Left to roll".
func (c *Catalogue) OddsLeftToRoll() string { return c.say("odds.left_to_roll", 0) }

// OddsMyScore is "My score".
func (c *Catalogue) OddsMyScore() string { return c.say("odds.my_score", 0) }

// OddsNever is "never".
func (c *Catalogue) OddsNever() string { return c.say("odds.never", 0) }

// OddsNoExactOdds is "No exact odds".
func (c *Catalogue) OddsNoExactOdds() string { return c.say("odds.no_exact_odds", 0) }

// OddsNoGuess is "A figure that left the rule out would mislead, so none is given.".
func (c *Catalogue) OddsNoGuess() string { return c.say("odds.no_guess", 0) }

// OddsNotAllowed is "not allowed".
func (c *Catalogue) OddsNotAllowed() string { return c.say("odds.not_allowed", 0) }

// OddsNothingToKeep is "Nothing in that throw can be kept.".
func (c *Catalogue) OddsNothingToKeep() string { return c.say("odds.nothing_to_keep", 0) }

// OddsOverAtOnce is "Their {score:n} has reached the target of {target:n}. Under these rules that wins at once. If you are still playing, check their score and the rules.".
func (c *Catalogue) OddsOverAtOnce(score int, target int) string {
	return c.say("odds.over_at_once", 0, c.Number(score), c.Number(target))
}

// OddsOverForStarter is "Their {score:n} has reached the target of {target:n}. You started, so you have no last turn. If you are still playing, check their score and the rules.".
func (c *Catalogue) OddsOverForStarter(score int, target int) string {
	return c.say("odds.over_for_starter", 0, c.Number(score), c.Number(target))
}

// OddsPointsInThisTurn is "Points in this turn".
func (c *Catalogue) OddsPointsInThisTurn() string { return c.say("odds.points_in_this_turn", 0) }

// OddsRoll is "Roll {count} dice".
func (c *Catalogue) OddsRoll(count int) string { return c.say("odds.roll", count, c.Number(count)) }

// OddsShouldIRoll is "Should I roll?".
func (c *Catalogue) OddsShouldIRoll() string { return c.say("odds.should_i_roll", 0) }

// OddsTheirScore is "Their score".
func (c *Catalogue) OddsTheirScore() string { return c.say("odds.their_score", 0) }

// OddsTheyDid is "They did".
func (c *Catalogue) OddsTheyDid() string { return c.say("odds.they_did", 0) }

// OddsThisGameIsOver is "This game is over".
func (c *Catalogue) OddsThisGameIsOver() string { return c.say("odds.this_game_is_over", 0) }

// OddsThrowHint is "Tap its dice, to see what to keep. Or leave it empty.".
func (c *Catalogue) OddsThrowHint() string { return c.say("odds.throw_hint", 0) }

// OddsTossUp is "A toss-up".
func (c *Catalogue) OddsTossUp() string { return c.say("odds.toss_up", 0) }

// OddsTurnHint is "before that throw".
func (c *Catalogue) OddsTurnHint() string { return c.say("odds.turn_hint", 0) }

// OddsWhoStarted is "Who started".
func (c *Catalogue) OddsWhoStarted() string { return c.say("odds.who_started", 0) }

// OddsWinByBanking is "Win by banking".
func (c *Catalogue) OddsWinByBanking() string { return c.say("odds.win_by_banking", 0) }

// OddsWinByRolling is "Win by rolling".
func (c *Catalogue) OddsWinByRolling() string { return c.say("odds.win_by_rolling", 0) }

// OddsWinEitherWay is "Win either way".
func (c *Catalogue) OddsWinEitherWay() string { return c.say("odds.win_either_way", 0) }

// OddsWinsOutright is "That wins the game".
func (c *Catalogue) OddsWinsOutright() string { return c.say("odds.wins_outright", 0) }

// OddsWorkItOut is "Work it out".
func (c *Catalogue) OddsWorkItOut() string { return c.say("odds.work_it_out", 0) }

// OddsYourThrow is "Your throw".
func (c *Catalogue) OddsYourThrow() string { return c.say("odds.your_throw", 0) }

// OfferBank is "Bank".
func (c *Catalogue) OfferBank() string { return c.say("offer.bank", 0) }

// OfferBankPoints is "Bank {points:n}".
func (c *Catalogue) OfferBankPoints(points int) string {
	return c.say("offer.bank_points", 0, c.Number(points))
}

// OfferDiceAndRisk is "{count} dice, {chance} to bust".
func (c *Catalogue) OfferDiceAndRisk(count int, chance string) string {
	return c.say("offer.dice_and_risk", count, c.Number(count), chance)
}

// OfferEnter is "Enter".
func (c *Catalogue) OfferEnter() string { return c.say("offer.enter", 0) }

// OfferEnterDice is "Enter {count} dice".
func (c *Catalogue) OfferEnterDice(count int) string {
	return c.say("offer.enter_dice", count, c.Number(count))
}

// OfferLeaves is "leaves exactly {points:n}".
func (c *Catalogue) OfferLeaves(points int) string { return c.say("offer.leaves", 0, c.Number(points)) }

// OfferMakes is "makes {score:n}".
func (c *Catalogue) OfferMakes(score int) string { return c.say("offer.makes", 0, c.Number(score)) }

// OfferMoreToBank is "{points:n} more to bank".
func (c *Catalogue) OfferMoreToBank(points int) string {
	return c.say("offer.more_to_bank", 0, c.Number(points))
}

// OfferMoreToOpen is "{points:n} more to open".
func (c *Catalogue) OfferMoreToOpen(points int) string {
	return c.say("offer.more_to_open", 0, c.Number(points))
}

// OfferMustRoll is "hot dice must roll".
func (c *Catalogue) OfferMustRoll() string { return c.say("offer.must_roll", 0) }

// OfferNotEnough is "too few: you would lose".
func (c *Catalogue) OfferNotEnough() string { return c.say("offer.not_enough", 0) }

// OfferNotLegal is "Not all of these score yet".
func (c *Catalogue) OfferNotLegal() string { return c.say("offer.not_legal", 0) }

// OfferOnTarget is "you are on the target".
func (c *Catalogue) OfferOnTarget() string { return c.say("offer.on_target", 0) }

// OfferOthersStillPlay is "{count} rivals still get a turn".
func (c *Catalogue) OfferOthersStillPlay(count int) string {
	return c.say("offer.others_still_play", count, c.Number(count))
}

// OfferPrompt is "Tap the dice to keep".
func (c *Catalogue) OfferPrompt() string { return c.say("offer.prompt", 0) }

// OfferRisk is "{chance} chance of a bust".
func (c *Catalogue) OfferRisk(chance string) string { return c.say("offer.risk", 0, chance) }

// OfferRoll is "Roll".
func (c *Catalogue) OfferRoll() string { return c.say("offer.roll", 0) }

// OfferRollDice is "Roll {count} dice".
func (c *Catalogue) OfferRollDice(count int) string {
	return c.say("offer.roll_dice", count, c.Number(count))
}

// OfferStartAfresh is "Start afresh".
func (c *Catalogue) OfferStartAfresh() string { return c.say("offer.start_afresh", 0) }

// OfferTakeOver is "Take {points:n}".
func (c *Catalogue) OfferTakeOver(points int) string {
	return c.say("offer.take_over", 0, c.Number(points))
}

// OfferUnproved is "needs a single 1 or 5".
func (c *Catalogue) OfferUnproved() string { return c.say("offer.unproved", 0) }

// OfferWins is "wins the game".
func (c *Catalogue) OfferWins() string { return c.say("offer.wins", 0) }

// OfferWithAll is "with all that score".
func (c *Catalogue) OfferWithAll() string { return c.say("offer.with_all", 0) }

// OfflineAbout is "The dice are thrown on the server, which cannot be reached just now. Your games are saved there, and this page returns to yours when it can.".
func (c *Catalogue) OfflineAbout() string { return c.say("offline.about", 0) }

// OfflineTitle is "No connection".
func (c *Catalogue) OfflineTitle() string { return c.say("offline.title", 0) }

// OfflineTryAgain is "Try again".
func (c *Catalogue) OfflineTryAgain() string { return c.say("offline.try_again", 0) }

// PadBust is "Bust".
func (c *Catalogue) PadBust() string { return c.say("pad.bust", 0) }

// PadCorrect is "Correct it".
func (c *Catalogue) PadCorrect() string { return c.say("pad.correct", 0) }

// PadCorrectTitle is "{player:name}, turn {turn:n}".
func (c *Catalogue) PadCorrectTitle(player string, turn int) Text {
	return c.text("pad.correct_title", 0, player, c.Number(turn))
}

// PadCorrected is "{player:name}’s turn {turn:n} went from {was:n} to {points:n}.".
func (c *Catalogue) PadCorrected(player string, points int, turn int, was int) Text {
	return c.text("pad.corrected", 0, player, c.Number(points), c.Number(turn), c.Number(was))
}

// PadCorrectedMark is "corrected".
func (c *Catalogue) PadCorrectedMark() string { return c.say("pad.corrected_mark", 0) }

// PadDelete is "Delete the last digit".
func (c *Catalogue) PadDelete() string { return c.say("pad.delete", 0) }

// PadDue is "to play".
func (c *Catalogue) PadDue() string { return c.say("pad.due", 0) }

// PadExactlyToWin is "Exactly {points:n} to win".
func (c *Catalogue) PadExactlyToWin(points int) string {
	return c.say("pad.exactly_to_win", 0, c.Number(points))
}

// PadItWasABust is "It was a bust".
func (c *Catalogue) PadItWasABust() string { return c.say("pad.it_was_a_bust", 0) }

// PadLeaveIt is "Leave it as it is".
func (c *Catalogue) PadLeaveIt() string { return c.say("pad.leave_it", 0) }

// PadOvershot is "{points:n} would pass the target, so that is a bust.".
func (c *Catalogue) PadOvershot(points int) string { return c.say("pad.overshot", 0, c.Number(points)) }

// PadPassed is "passed".
func (c *Catalogue) PadPassed() string { return c.say("pad.passed", 0) }

// PadPenalty is "A third bust running cost {player:name} {points:n}.".
func (c *Catalogue) PadPenalty(player string, points int) Text {
	return c.text("pad.penalty", 0, player, c.Number(points))
}

// PadPlayingTo is "Playing to {target:n}".
func (c *Catalogue) PadPlayingTo(target int) string {
	return c.say("pad.playing_to", 0, c.Number(target))
}

// PadPoints is "This turn’s points".
func (c *Catalogue) PadPoints() string { return c.say("pad.points", 0) }

// PadSheet is "The score sheet".
func (c *Catalogue) PadSheet() string { return c.say("pad.sheet", 0) }

// PadStandsAt is "The sheet says: {entry}. What should it be?".
func (c *Catalogue) PadStandsAt(entry string) string { return c.say("pad.stands_at", 0, entry) }

// PadTapToCorrect is "Tap an entry on the sheet to correct it.".
func (c *Catalogue) PadTapToCorrect() string { return c.say("pad.tap_to_correct", 0) }

// PadToOpen is "{points:n} to open".
func (c *Catalogue) PadToOpen(points int) string { return c.say("pad.to_open", 0, c.Number(points)) }

// PadToReach is "{points:n} to reach {target:n}".
func (c *Catalogue) PadToReach(points int, target int) string {
	return c.say("pad.to_reach", 0, c.Number(points), c.Number(target))
}

// PadToWin is "{points:n} to win".
func (c *Catalogue) PadToWin(points int) string { return c.say("pad.to_win", 0, c.Number(points)) }

// PrivacyAddress is "Your IP address is only counted in memory, to limit abuse. The game neither stores nor logs it.".
func (c *Catalogue) PrivacyAddress() string { return c.say("privacy.address", 0) }

// PrivacyBackups is "The operator’s backups keep what they copied until they are replaced.".
func (c *Catalogue) PrivacyBackups() string { return c.say("privacy.backups", 0) }

// PrivacyContact is "For anything else, ask whoever runs this site: {contact}".
func (c *Catalogue) PrivacyContact(contact string) string {
	return c.say("privacy.contact", 0, contact)
}

// PrivacyContactAt is "For anything else, ask whoever runs this site: <a>{contact}</a>".
func (c *Catalogue) PrivacyContactAt(contact string, link string) Text {
	return c.text("privacy.contact_at", 0, contact, link)
}

// PrivacyCookie is "One cookie, so that this browser stays you, and another if you choose a language. Nothing is stored here until you play or save something. Switches such as sound stay in your browser.".
func (c *Catalogue) PrivacyCookie() string { return c.say("privacy.cookie", 0) }

// PrivacyDevices is "For your list of devices, each one’s kind of browser and system, and when it was last used. If you switch alerts on, the address for them; they travel encrypted through your browser’s push service.".
func (c *Catalogue) PrivacyDevices() string { return c.say("privacy.devices", 0) }

// PrivacyGamesStay is "Games are other people’s too, so their moves and results stay for good. Once you are deleted they show “{former}”, under a random id. So does any record of what the operator did.".
func (c *Catalogue) PrivacyGamesStay(former string) string {
	return c.say("privacy.games_stay", 0, former)
}

// PrivacyHeading is "Privacy".
func (c *Catalogue) PrivacyHeading() string { return c.say("privacy.heading", 0) }

// PrivacyHowLong is "For how long".
func (c *Catalogue) PrivacyHowLong() string { return c.say("privacy.how_long", 0) }

// PrivacyLead is "{site} has no accounts, no adverts and no trackers, and loads nothing from other sites.".
func (c *Catalogue) PrivacyLead(site string) string { return c.say("privacy.lead", 0, site) }

// PrivacyNoContact is "Whoever runs this site has given no way to reach them.".
func (c *Catalogue) PrivacyNoContact() string { return c.say("privacy.no_contact", 0) }

// PrivacyOperator is "Whoever runs this site can read all that is stored. A player whom you report is not told who did.".
func (c *Catalogue) PrivacyOperator() string { return c.say("privacy.operator", 0) }

// PrivacyPlay is "What the game needs: your moves and their times, the names that you type, your face and settings, clubs, puzzles, blocks and reports, and when you were at a shared table. Your rating and figures follow from your moves.".
func (c *Catalogue) PrivacyPlay() string { return c.say("privacy.play", 0) }

// PrivacyPublic is "Anyone can see your name, face and figures, and your Daily’s result. Your rating and your games against the computer are public too, unless you switch that off under Me. Any other game is open to whoever has its link, and to all if it is listed.".
func (c *Catalogue) PrivacyPublic() string { return c.say("privacy.public", 0) }

// PrivacyUnderMe is "Under <a>Me</a> you can download everything, sign devices out, or delete yourself.".
func (c *Catalogue) PrivacyUnderMe(link string) Text { return c.text("privacy.under_me", 0, link) }

// PrivacyUntilDeleted is "Until you delete yourself. The cookie lasts 400 days from your last visit, and the note that you were at a table 45 days.".
func (c *Catalogue) PrivacyUntilDeleted() string { return c.say("privacy.until_deleted", 0) }

// PrivacyWhatAndWhy is "What is stored, and why".
func (c *Catalogue) PrivacyWhatAndWhy() string { return c.say("privacy.what_and_why", 0) }

// PrivacyWhoSees is "Who sees it".
func (c *Catalogue) PrivacyWhoSees() string { return c.say("privacy.who_sees", 0) }

// PrivacyYourSay is "Your say".
func (c *Catalogue) PrivacyYourSay() string { return c.say("privacy.your_say", 0) }

// ProfileAboutFigures is "Figures are kept for each preset, from the first finished game. Changed rules, real dice, a coach and several people at one device do not count.".
func (c *Catalogue) ProfileAboutFigures() string { return c.say("profile.about_figures", 0) }

// ProfileAboutLink is "There is no account: this browser is you. A private link makes another browser you as well. Making one ends any link that you made before.".
func (c *Catalogue) ProfileAboutLink() string { return c.say("profile.about_link", 0) }

// ProfileAccuracy is "Accuracy".
func (c *Catalogue) ProfileAccuracy() string { return c.say("profile.accuracy", 0) }

// ProfileAccuracyGameByGame is "Accuracy, game by game".
func (c *Catalogue) ProfileAccuracyGameByGame() string {
	return c.say("profile.accuracy_game_by_game", 0)
}

// ProfileAccuracySummary is "{latest} in the latest game, and {mean} on average over {count} games. The dashed line is perfect play.".
func (c *Catalogue) ProfileAccuracySummary(count int, latest string, mean string) string {
	return c.say("profile.accuracy_summary", count, c.Number(count), latest, mean)
}

// ProfileAnyResult is "Any result".
func (c *Catalogue) ProfileAnyResult() string { return c.say("profile.any_result", 0) }

// ProfileAnyone is "Anyone".
func (c *Catalogue) ProfileAnyone() string { return c.say("profile.anyone", 0) }

// ProfileBestTurn is "Best turn".
func (c *Catalogue) ProfileBestTurn() string { return c.say("profile.best_turn", 0) }

// ProfileBustRate is "Bust rate".
func (c *Catalogue) ProfileBustRate() string { return c.say("profile.bust_rate", 0) }

// ProfileColourNote is "If two at a table have the same colour, one is lent another.".
func (c *Catalogue) ProfileColourNote() string { return c.say("profile.colour_note", 0) }

// ProfileComputersMoveFaster is "Computers move faster".
func (c *Catalogue) ProfileComputersMoveFaster() string {
	return c.say("profile.computers_move_faster", 0)
}

// ProfileDailyStreak is "Daily streak".
func (c *Catalogue) ProfileDailyStreak() string { return c.say("profile.daily_streak", 0) }

// ProfileGames is "Games".
func (c *Catalogue) ProfileGames() string { return c.say("profile.games", 0) }

// ProfileGamesWon is "Won".
func (c *Catalogue) ProfileGamesWon() string { return c.say("profile.games_won", 0) }

// ProfileListed is "Show me to others: my games against the computer, replays of my Dailies, and my place under Leaders".
func (c *Catalogue) ProfileListed() string { return c.say("profile.listed", 0) }

// ProfileLost is "Lost".
func (c *Catalogue) ProfileLost() string { return c.say("profile.lost", 0) }

// ProfileMakeAPrivateLink is "Make a private link".
func (c *Catalogue) ProfileMakeAPrivateLink() string { return c.say("profile.make_a_private_link", 0) }

// ProfileMeanTurn is "Mean turn".
func (c *Catalogue) ProfileMeanTurn() string { return c.say("profile.mean_turn", 0) }

// ProfileMyPublicPage is "My public page".
func (c *Catalogue) ProfileMyPublicPage() string { return c.say("profile.my_public_page", 0) }

// ProfileNewestGames is "Newest games".
func (c *Catalogue) ProfileNewestGames() string { return c.say("profile.newest_games", 0) }

// ProfileNoGamesToShow is "No games to show.".
func (c *Catalogue) ProfileNoGamesToShow() string { return c.say("profile.no_games_to_show", 0) }

// ProfileNoGamesYet is "Your games will be listed here. <a>Play your first</a>.".
func (c *Catalogue) ProfileNoGamesYet(link string) Text {
	return c.text("profile.no_games_yet", 0, link)
}

// ProfileOlderGames is "Older games".
func (c *Catalogue) ProfileOlderGames() string { return c.say("profile.older_games", 0) }

// ProfileOpponent is "Opponent".
func (c *Catalogue) ProfileOpponent() string { return c.say("profile.opponent", 0) }

// ProfilePlayOnAnotherDevice is "Play on another device".
func (c *Catalogue) ProfilePlayOnAnotherDevice() string {
	return c.say("profile.play_on_another_device", 0)
}

// ProfilePreferences is "Preferences".
func (c *Catalogue) ProfilePreferences() string { return c.say("profile.preferences", 0) }

// ProfileRecord is "{opponent}: won {wins:n} of {games:n}".
func (c *Catalogue) ProfileRecord(games int, opponent string, wins int) string {
	return c.say("profile.record", 0, c.Number(games), opponent, c.Number(wins))
}

// ProfileRecordTurn is "Record turn".
func (c *Catalogue) ProfileRecordTurn() string { return c.say("profile.record_turn", 0) }

// ProfileResult is "Result".
func (c *Catalogue) ProfileResult() string { return c.say("profile.result", 0) }

// ProfileResultPoints is "Result points".
func (c *Catalogue) ProfileResultPoints() string { return c.say("profile.result_points", 0) }

// ProfileSavePreferences is "Save preferences".
func (c *Catalogue) ProfileSavePreferences() string { return c.say("profile.save_preferences", 0) }

// ProfileSettings is "Settings".
func (c *Catalogue) ProfileSettings() string { return c.say("profile.settings", 0) }

// ProfileShow is "Show".
func (c *Catalogue) ProfileShow() string { return c.say("profile.show", 0) }

// ProfileTips is "Show tips until I have finished a game".
func (c *Catalogue) ProfileTips() string { return c.say("profile.tips", 0) }

// ProfileToSettings is "Name, face and settings".
func (c *Catalogue) ProfileToSettings() string { return c.say("profile.to_settings", 0) }

// ProfileUnfinished is "Unfinished".
func (c *Catalogue) ProfileUnfinished() string { return c.say("profile.unfinished", 0) }

// ProfileWins is "Wins".
func (c *Catalogue) ProfileWins() string { return c.say("profile.wins", 0) }

// ProfileWon is "Won".
func (c *Catalogue) ProfileWon() string { return c.say("profile.won", 0) }

// ProfileYourColour is "Your colour".
func (c *Catalogue) ProfileYourColour() string { return c.say("profile.your_colour", 0) }

// ProfileYourFace is "Your face".
func (c *Catalogue) ProfileYourFace() string { return c.say("profile.your_face", 0) }

// PuzzleAtLevel is "Puzzle, level {level:n}".
func (c *Catalogue) PuzzleAtLevel(level int) string {
	return c.say("puzzle.at_level", 0, c.Number(level))
}

// PuzzleBackToReview is "Back to the review".
func (c *Catalogue) PuzzleBackToReview() string { return c.say("puzzle.back_to_review", 0) }

// PuzzleBestRun is "Your best is {score:n}.".
func (c *Catalogue) PuzzleBestRun(score int) string {
	return c.say("puzzle.best_run", 0, c.Number(score))
}

// PuzzleBetter is "Better: {move}".
func (c *Catalogue) PuzzleBetter(move string) string { return c.say("puzzle.better", 0, move) }

// PuzzleChanceOfEach is "The chance of winning after each".
func (c *Catalogue) PuzzleChanceOfEach() string { return c.say("puzzle.chance_of_each", 0) }

// PuzzleClose is "Close enough".
func (c *Catalogue) PuzzleClose() string { return c.say("puzzle.close", 0) }

// PuzzleComesBack is "This one will come back tomorrow.".
func (c *Catalogue) PuzzleComesBack() string { return c.say("puzzle.comes_back", 0) }

// PuzzleEarlierInRun is "Earlier in a run".
func (c *Catalogue) PuzzleEarlierInRun() string { return c.say("puzzle.earlier_in_run", 0) }

// PuzzleFromYourGame is "From one of your games".
func (c *Catalogue) PuzzleFromYourGame() string { return c.say("puzzle.from_your_game", 0) }

// PuzzleHeading is "Puzzle".
func (c *Catalogue) PuzzleHeading() string { return c.say("puzzle.heading", 0) }

// PuzzleInstructions is "What do you keep, and do you roll? Choose what wins the game most often.".
func (c *Catalogue) PuzzleInstructions() string { return c.say("puzzle.instructions", 0) }

// PuzzleNext is "Next puzzle".
func (c *Catalogue) PuzzleNext() string { return c.say("puzzle.next", 0) }

// PuzzleNextError is "Next error".
func (c *Catalogue) PuzzleNextError() string { return c.say("puzzle.next_error", 0) }

// PuzzleOfTheDay is "Puzzle of the day".
func (c *Catalogue) PuzzleOfTheDay() string { return c.say("puzzle.of_the_day", 0) }

// PuzzleOpponent is "Opponent".
func (c *Catalogue) PuzzleOpponent() string { return c.say("puzzle.opponent", 0) }

// PuzzleRight is "Right!".
func (c *Catalogue) PuzzleRight() string { return c.say("puzzle.right", 0) }

// PuzzleRunAgain is "Run again".
func (c *Catalogue) PuzzleRunAgain() string { return c.say("puzzle.run_again", 0) }

// PuzzleRunOver is "Your run ends at {score:n}".
func (c *Catalogue) PuzzleRunOver(score int) string {
	return c.say("puzzle.run_over", 0, c.Number(score))
}

// PuzzleRunStands is "Run: {correct:n} right {misses}".
func (c *Catalogue) PuzzleRunStands(correct int, misses string) string {
	return c.say("puzzle.run_stands", 0, c.Number(correct), misses)
}

// PuzzleTheyStarted is "They went first in this game".
func (c *Catalogue) PuzzleTheyStarted() string { return c.say("puzzle.they_started", 0) }

// PuzzleWrong is "Not the best".
func (c *Catalogue) PuzzleWrong() string { return c.say("puzzle.wrong", 0) }

// PuzzleYouStarted is "You went first in this game".
func (c *Catalogue) PuzzleYouStarted() string { return c.say("puzzle.you_started", 0) }

// PuzzleYours is "Yours".
func (c *Catalogue) PuzzleYours() string { return c.say("puzzle.yours", 0) }

// QuestionAboutComputer is "Three opponents, from gentle to perfect".
func (c *Catalogue) QuestionAboutComputer() string { return c.say("question.about_computer", 0) }

// QuestionAboutDevice is "Pass it from hand to hand".
func (c *Catalogue) QuestionAboutDevice() string { return c.say("question.about_device", 0) }

// QuestionAboutFriends is "Send them a link".
func (c *Catalogue) QuestionAboutFriends() string { return c.say("question.about_friends", 0) }

// QuestionAboutReal is "You throw, and it keeps score".
func (c *Catalogue) QuestionAboutReal() string { return c.say("question.about_real", 0) }

// QuestionAboutStranger is "The next person who asks, with {seconds:n} s a move".
func (c *Catalogue) QuestionAboutStranger(seconds int) string {
	return c.say("question.about_stranger", 0, c.Number(seconds))
}

// QuestionAsBefore is "The same as last time".
func (c *Catalogue) QuestionAsBefore() string { return c.say("question.as_before", 0) }

// QuestionComputer is "The computer".
func (c *Catalogue) QuestionComputer() string { return c.say("question.computer", 0) }

// QuestionDevice is "Round this device".
func (c *Catalogue) QuestionDevice() string { return c.say("question.device", 0) }

// QuestionFriends is "Friends online".
func (c *Catalogue) QuestionFriends() string { return c.say("question.friends", 0) }

// QuestionHaveACode is "I have a code".
func (c *Catalogue) QuestionHaveACode() string { return c.say("question.have_a_code", 0) }

// QuestionMix is "Mix friends and computers".
func (c *Catalogue) QuestionMix() string { return c.say("question.mix", 0) }

// QuestionReal is "Real dice".
func (c *Catalogue) QuestionReal() string { return c.say("question.real", 0) }

// QuestionStranger is "A stranger, now".
func (c *Catalogue) QuestionStranger() string { return c.say("question.stranger", 0) }

// QuestionWho is "Who is playing?".
func (c *Catalogue) QuestionWho() string { return c.say("question.who", 0) }

// RatingAbout is "It comes from the chance that recent decisions gave up, so neither the dice nor the opponent moves it. Games of two count, under the standard rules, with the site’s dice and no coach.".
func (c *Catalogue) RatingAbout() string { return c.say("rating.about", 0) }

// RatingChart is "The rating after each game, between the computers’ ratings".
func (c *Catalogue) RatingChart() string { return c.say("rating.chart", 0) }

// RatingGames is "The last {count} games".
func (c *Catalogue) RatingGames(count int) string {
	return c.say("rating.games", count, c.Number(count))
}

// RatingHeading is "Rating".
func (c *Catalogue) RatingHeading() string { return c.say("rating.heading", 0) }

// RatingMark is "{level} {rating:n}".
func (c *Catalogue) RatingMark(level string, rating int) string {
	return c.say("rating.mark", 0, level, c.Number(rating))
}

// RatingNoneYet is "Finish a game of two under the standard rules, against anyone, and you have one. It measures your decisions, not your dice.".
func (c *Catalogue) RatingNoneYet() string { return c.say("rating.none_yet", 0) }

// RatingNow is "Now".
func (c *Catalogue) RatingNow() string { return c.say("rating.now", 0) }

// RatingOverTime is "Over time".
func (c *Catalogue) RatingOverTime() string { return c.say("rating.over_time", 0) }

// RatingProvisional is "provisional".
func (c *Catalogue) RatingProvisional() string { return c.say("rating.provisional", 0) }

// RatingSettling is "It is provisional until there are enough decisions: about ten games’ worth.".
func (c *Catalogue) RatingSettling() string { return c.say("rating.settling", 0) }

// RatingWouldBeat is "{who:person} would beat {rival} {games:n} times in 100.".
func (c *Catalogue) RatingWouldBeat(games int, rival string, who Person) Text {
	return c.text(who.pick("rating.would_beat", "rating.would_beat_you"), 0, c.Number(games), rival, who.Name)
}

// RatingYours is "Your rating".
func (c *Catalogue) RatingYours() string { return c.say("rating.yours", 0) }

// ReactAtTheTable is "At the table".
func (c *Catalogue) ReactAtTheTable() string { return c.say("react.at_the_table", 0) }

// ReactAway is "away".
func (c *Catalogue) ReactAway() string { return c.say("react.away", 0) }

// ReactHeading is "Say something".
func (c *Catalogue) ReactHeading() string { return c.say("react.heading", 0) }

// ReactHere is "here".
func (c *Catalogue) ReactHere() string { return c.say("react.here", 0) }

// ReactIsAway is "{player:name} is away".
func (c *Catalogue) ReactIsAway(player string) Text { return c.text("react.is_away", 0, player) }

// ReactSaid is "{player:name}: {reaction}".
func (c *Catalogue) ReactSaid(player string, reaction string) Text {
	return c.text("react.said", 0, player, reaction)
}

// ReactShow is "Show reactions".
func (c *Catalogue) ReactShow() string { return c.say("react.show", 0) }

// ReasonBankItAll is "When you bank, no die is needed again, so take the extra {points:n}.".
func (c *Catalogue) ReasonBankItAll(points int) string {
	return c.say("reason.bank_it_all", 0, c.Number(points))
}

// ReasonChase is "You are {behind:n} behind, and {points:n} does too little about that: a bigger turn is worth the {risk} risk of a bust.".
func (c *Catalogue) ReasonChase(behind int, points int, risk string) string {
	return c.say("reason.chase", 0, c.Number(behind), c.Number(points), risk)
}

// ReasonFinishes is "Banking reaches the target and leaves them one turn to make up {lead:n}, which is safer than the {risk} risk of a bust.".
func (c *Catalogue) ReasonFinishes(lead int, risk string) string {
	return c.say("reason.finishes", 0, c.Number(lead), risk)
}

// ReasonKeepFewer is "Giving up {points:n} leaves {count} dice to throw, which bust {risk} of the time and not {worse}.".
func (c *Catalogue) ReasonKeepFewer(count int, points int, risk string, worse string) string {
	return c.say("reason.keep_fewer", count, c.Number(count), c.Number(points), risk, worse)
}

// ReasonKeepMore is "Here the extra {points:n} are worth more than the dice that they cost.".
func (c *Catalogue) ReasonKeepMore(points int) string {
	return c.say("reason.keep_more", 0, c.Number(points))
}

// ReasonLeadTooSmall is "They still get a last turn, and a lead of {lead:n} is passed often enough that a larger one is worth the {risk} risk of a bust.".
func (c *Catalogue) ReasonLeadTooSmall(lead int, risk string) string {
	return c.say("reason.lead_too_small", 0, c.Number(lead), risk)
}

// ReasonMissedSet is "This throw holds {set}, worth {points:n}.".
func (c *Catalogue) ReasonMissedSet(points int, set string) string {
	return c.say("reason.missed_set", 0, c.Number(points), set)
}

// ReasonMoreDice is "It scores as much or more and leaves {count} dice to throw, which bust {risk} of the time and not {worse}.".
func (c *Catalogue) ReasonMoreDice(count int, risk string, worse string) string {
	return c.say("reason.more_dice", count, c.Number(count), risk, worse)
}

// ReasonNeeds is "This last turn must bank {needed:n}, and {points:n} with {count} dice to throw is the likeliest way there.".
func (c *Catalogue) ReasonNeeds(count int, needed int, points int) string {
	return c.say("reason.needs", count, c.Number(count), c.Number(needed), c.Number(points))
}

// ReasonPasses is "Banking {points:n} passes their {score:n} and wins, so there is nothing left to roll for.".
func (c *Catalogue) ReasonPasses(points int, score int) string {
	return c.say("reason.passes", 0, c.Number(points), c.Number(score))
}

// ReasonProtectLead is "You are {lead:n} ahead and have no need to gamble: {count} dice would lose the {points:n} {risk} of the time.".
func (c *Catalogue) ReasonProtectLead(count int, lead int, points int, risk string) string {
	return c.say("reason.protect_lead", count, c.Number(count), c.Number(lead), c.Number(points), risk)
}

// ReasonStayShort is "At these scores you are better placed without the extra {points:n}, because of how the game ends.".
func (c *Catalogue) ReasonStayShort(points int) string {
	return c.say("reason.stay_short", 0, c.Number(points))
}

// ReasonTooLittle is "At these scores {points:n} is too little to stop for, since {count} dice bust only {risk} of the time.".
func (c *Catalogue) ReasonTooLittle(count int, points int, risk string) string {
	return c.say("reason.too_little", count, c.Number(count), c.Number(points), risk)
}

// ReasonTooMuchToRisk is "At these scores {points:n} is too much to stake on {count} dice, which bust {risk} of the time.".
func (c *Catalogue) ReasonTooMuchToRisk(count int, points int, risk string) string {
	return c.say("reason.too_much_to_risk", count, c.Number(count), c.Number(points), risk)
}

// ReasonWins is "Banking {points:n} reaches the target and wins.".
func (c *Catalogue) ReasonWins(points int) string { return c.say("reason.wins", 0, c.Number(points)) }

// RematchAccept is "Accept".
func (c *Catalogue) RematchAccept() string { return c.say("rematch.accept", 0) }

// RematchAcceptNote is "the rematch".
func (c *Catalogue) RematchAcceptNote() string { return c.say("rematch.accept_note", 0) }

// RematchAcceptSeatNote is "your seat in the rematch".
func (c *Catalogue) RematchAcceptSeatNote() string { return c.say("rematch.accept_seat_note", 0) }

// RematchAskForASeat is "Ask for a seat".
func (c *Catalogue) RematchAskForASeat() string { return c.say("rematch.ask_for_a_seat", 0) }

// RematchAskForLater is "in the game after this one".
func (c *Catalogue) RematchAskForLater() string { return c.say("rematch.ask_for_later", 0) }

// RematchAskForRematch is "in the rematch".
func (c *Catalogue) RematchAskForRematch() string { return c.say("rematch.ask_for_rematch", 0) }

// RematchAsked is "You will be invited to the rematch.".
func (c *Catalogue) RematchAsked() string { return c.say("rematch.asked", 0) }

// RematchBegun is "The rematch has begun".
func (c *Catalogue) RematchBegun() string { return c.say("rematch.begun", 0) }

// RematchDecline is "Decline".
func (c *Catalogue) RematchDecline() string { return c.say("rematch.decline", 0) }

// RematchDeclinePlayer is "Decline {player:name}".
func (c *Catalogue) RematchDeclinePlayer(player string) Text {
	return c.text("rematch.decline_player", 0, player)
}

// RematchDeclined is "The players have kept the rematch to themselves.".
func (c *Catalogue) RematchDeclined() string { return c.say("rematch.declined", 0) }

// RematchGoThere is "Go to the rematch".
func (c *Catalogue) RematchGoThere() string { return c.say("rematch.go_there", 0) }

// RematchGoTo is "Go to".
func (c *Catalogue) RematchGoTo() string { return c.say("rematch.go_to", 0) }

// RematchGoToNote is "the rematch".
func (c *Catalogue) RematchGoToNote() string { return c.say("rematch.go_to_note", 0) }

// RematchLeftOut is "The rematch began without you".
func (c *Catalogue) RematchLeftOut() string { return c.say("rematch.left_out", 0) }

// RematchLive is "Live".
func (c *Catalogue) RematchLive() string { return c.say("rematch.live", 0) }

// RematchOffered is "A rematch has been offered".
func (c *Catalogue) RematchOffered() string { return c.say("rematch.offered", 0) }

// RematchPlayAGame is "Play a game".
func (c *Catalogue) RematchPlayAGame() string { return c.say("rematch.play_a_game", 0) }

// RematchPlayAgain is "Play again".
func (c *Catalogue) RematchPlayAgain() string { return c.say("rematch.play_again", 0) }

// RematchPlayed is "The rematch has been played".
func (c *Catalogue) RematchPlayed() string { return c.say("rematch.played", 0) }

// RematchRequests is "Asking for a seat in the rematch".
func (c *Catalogue) RematchRequests() string { return c.say("rematch.requests", 0) }

// RematchSeatsHeld is "These seats are held for the last game’s players.".
func (c *Catalogue) RematchSeatsHeld() string { return c.say("rematch.seats_held", 0) }

// RematchSeries is "series {wins}".
func (c *Catalogue) RematchSeries(wins string) string { return c.say("rematch.series", 0, wins) }

// RematchTableFull is "All the seats were taken.".
func (c *Catalogue) RematchTableFull() string { return c.say("rematch.table_full", 0) }

// RematchTooLate is "The game began before you had a seat.".
func (c *Catalogue) RematchTooLate() string { return c.say("rematch.too_late", 0) }

// RematchWaiting is "The rematch is waiting for the others".
func (c *Catalogue) RematchWaiting() string { return c.say("rematch.waiting", 0) }

// RematchWatch is "Watch".
func (c *Catalogue) RematchWatch() string { return c.say("rematch.watch", 0) }

// RematchWatchNote is "the rematch".
func (c *Catalogue) RematchWatchNote() string { return c.say("rematch.watch_note", 0) }

// RematchWatchThere is "Watch the rematch".
func (c *Catalogue) RematchWatchThere() string { return c.say("rematch.watch_there", 0) }

// RematchWatchingBecause is "You are watching.".
func (c *Catalogue) RematchWatchingBecause() string { return c.say("rematch.watching_because", 0) }

// RematchWithLatecomer is "with {player:name} too".
func (c *Catalogue) RematchWithLatecomer(player string) Text {
	return c.text("rematch.with_latecomer", 0, player)
}

// RematchWithLatecomers is "with {count} more players".
func (c *Catalogue) RematchWithLatecomers(count int) string {
	return c.say("rematch.with_latecomers", count, c.Number(count))
}

// RematchWithdraw is "Withdraw".
func (c *Catalogue) RematchWithdraw() string { return c.say("rematch.withdraw", 0) }

// RematchWithdrawNote is "your request for a seat".
func (c *Catalogue) RematchWithdrawNote() string { return c.say("rematch.withdraw_note", 0) }

// RematchYouAreWatching is "You are watching".
func (c *Catalogue) RematchYouAreWatching() string { return c.say("rematch.you_are_watching", 0) }

// ReplayAStepBack is "A step back".
func (c *Catalogue) ReplayAStepBack() string { return c.say("replay.a_step_back", 0) }

// ReplayAStepForward is "A step forward".
func (c *Catalogue) ReplayAStepForward() string { return c.say("replay.a_step_forward", 0) }

// ReplayATurnBack is "A turn back".
func (c *Catalogue) ReplayATurnBack() string { return c.say("replay.a_turn_back", 0) }

// ReplayATurnForward is "A turn forward".
func (c *Catalogue) ReplayATurnForward() string { return c.say("replay.a_turn_forward", 0) }

// ReplayBestMove is "Best move. {move}.".
func (c *Catalogue) ReplayBestMove(move string) string { return c.say("replay.best_move", 0, move) }

// ReplayCheckTheDice is "Check the dice".
func (c *Catalogue) ReplayCheckTheDice() string { return c.say("replay.check_the_dice", 0) }

// ReplayDownloadAsJson is "Download as JSON".
func (c *Catalogue) ReplayDownloadAsJson() string { return c.say("replay.download_as_json", 0) }

// ReplayFineMove is "Fine, though better: {advice}.".
func (c *Catalogue) ReplayFineMove(advice string) string { return c.say("replay.fine_move", 0, advice) }

// ReplayGo is "Go".
func (c *Catalogue) ReplayGo() string { return c.say("replay.go", 0) }

// ReplayPause is "Pause".
func (c *Catalogue) ReplayPause() string { return c.say("replay.pause", 0) }

// ReplayPlay is "Play".
func (c *Catalogue) ReplayPlay() string { return c.say("replay.play", 0) }

// ReplayPoorMove is "{grade}. Better: {advice}.".
func (c *Catalogue) ReplayPoorMove(advice string, grade string) string {
	return c.say("replay.poor_move", 0, advice, grade)
}

// ReplayPositionInTheGame is "Position in the game".
func (c *Catalogue) ReplayPositionInTheGame() string { return c.say("replay.position_in_the_game", 0) }

// ReplayPreview is "A game of Ten Thousand, throw by throw. Would you have banked?".
func (c *Catalogue) ReplayPreview() string { return c.say("replay.preview", 0) }

// ReplayRaceChart is "The race of the scores to {target:n}".
func (c *Catalogue) ReplayRaceChart(target int) string {
	return c.say("replay.race_chart", 0, c.Number(target))
}

// ReplayReplay is "Replay".
func (c *Catalogue) ReplayReplay() string { return c.say("replay.replay", 0) }

// ReplaySpeed is "Play at {times:n} times the speed".
func (c *Catalogue) ReplaySpeed(times int) string { return c.say("replay.speed", 0, c.Number(times)) }

// ReplayTheEnd is "The end".
func (c *Catalogue) ReplayTheEnd() string { return c.say("replay.the_end", 0) }

// ReplayTheLiveGame is "The live game".
func (c *Catalogue) ReplayTheLiveGame() string { return c.say("replay.the_live_game", 0) }

// ReplayTheRace is "The race".
func (c *Catalogue) ReplayTheRace() string { return c.say("replay.the_race", 0) }

// ReplayTheResult is "The result".
func (c *Catalogue) ReplayTheResult() string { return c.say("replay.the_result", 0) }

// ReplayTheStart is "The start".
func (c *Catalogue) ReplayTheStart() string { return c.say("replay.the_start", 0) }

// ReplayTitle is "Replay: {players}".
func (c *Catalogue) ReplayTitle(players string) string { return c.say("replay.title", 0, players) }

// ReplayTurns is "Turns".
func (c *Catalogue) ReplayTurns() string { return c.say("replay.turns", 0) }

// ReplayUndone is "Undo: {player:name}’s move was taken back".
func (c *Catalogue) ReplayUndone(player string) Text { return c.text("replay.undone", 0, player) }

// ReportAName is "Report a name".
func (c *Catalogue) ReportAName() string { return c.say("report.a_name", 0) }

// ReportAbout is "Is the name {player:name} offensive or misleading, or one that this player typed for someone else? Whoever runs this site will look. The player is not told who reported it.".
func (c *Catalogue) ReportAbout(player string) Text { return c.text("report.about", 0, player) }

// ReportAfterAsking is "Report a name…".
func (c *Catalogue) ReportAfterAsking() string { return c.say("report.after_asking", 0) }

// ReportNamesAreLocked is "Whoever runs this site has locked your name. <a>Whom to ask</a>.".
func (c *Catalogue) ReportNamesAreLocked(link string) Text {
	return c.text("report.names_are_locked", 0, link)
}

// ReportNotInPublicPlay is "This player is not in public play.".
func (c *Catalogue) ReportNotInPublicPlay() string { return c.say("report.not_in_public_play", 0) }

// ReportSend is "Send the report".
func (c *Catalogue) ReportSend() string { return c.say("report.send", 0) }

// ReportThanks is "Reported. Thank you: whoever runs this site will look.".
func (c *Catalogue) ReportThanks() string { return c.say("report.thanks", 0) }

// ReportYouAreBanned is "You are banned from boards, lists, pairing and challenges, and your names are hidden. You can still play the computer, and friends by a link. <a>Whom to ask</a>.".
func (c *Catalogue) ReportYouAreBanned(link string) Text {
	return c.text("report.you_are_banned", 0, link)
}

// ReviewAccuracy is "Accuracy".
func (c *Catalogue) ReviewAccuracy() string { return c.say("review.accuracy", 0) }

// ReviewAccuracyWas is "Accuracy: {accuracy}".
func (c *Catalogue) ReviewAccuracyWas(accuracy string) string {
	return c.say("review.accuracy_was", 0, accuracy)
}

// ReviewAnError is "an error".
func (c *Catalogue) ReviewAnError() string { return c.say("review.an_error", 0) }

// ReviewBackToTheTable is "Back to the table".
func (c *Catalogue) ReviewBackToTheTable() string { return c.say("review.back_to_the_table", 0) }

// ReviewBest is "Best".
func (c *Catalogue) ReviewBest() string { return c.say("review.best", 0) }

// ReviewBestMoves is "Best moves".
func (c *Catalogue) ReviewBestMoves() string { return c.say("review.best_moves", 0) }

// ReviewBetter is "<b>Better:</b> {advice}".
func (c *Catalogue) ReviewBetter(advice string) Text { return c.text("review.better", 0, advice) }

// ReviewBlunder is "Blunder".
func (c *Catalogue) ReviewBlunder() string { return c.say("review.blunder", 0) }

// ReviewBlunders is "Blunders".
func (c *Catalogue) ReviewBlunders() string { return c.say("review.blunders", 0) }

// ReviewChanceChart is "{player:name}’s chance of winning through the game".
func (c *Catalogue) ReviewChanceChart(player string) Text {
	return c.text("review.chance_chart", 0, player)
}

// ReviewChanceOfWinning is "{player:name}’s chance of winning".
func (c *Catalogue) ReviewChanceOfWinning(player string) Text {
	return c.text("review.chance_of_winning", 0, player)
}

// ReviewErrors is "Errors".
func (c *Catalogue) ReviewErrors() string { return c.say("review.errors", 0) }

// ReviewEveryError is "{count} errors".
func (c *Catalogue) ReviewEveryError(count int) string {
	return c.say("review.every_error", count, c.Number(count))
}

// ReviewFine is "Fine".
func (c *Catalogue) ReviewFine() string { return c.say("review.fine", 0) }

// ReviewFirstTurn is "Start".
func (c *Catalogue) ReviewFirstTurn() string { return c.say("review.first_turn", 0) }

// ReviewGivenUp is "{player:person} did not play the game out".
func (c *Catalogue) ReviewGivenUp(player Person) Text {
	return c.text(player.pick("review.given_up", "review.given_up_you"), 0, player.Name)
}

// ReviewInaccuracies is "Inaccuracies".
func (c *Catalogue) ReviewInaccuracies() string { return c.say("review.inaccuracies", 0) }

// ReviewInaccuracy is "Inaccuracy".
func (c *Catalogue) ReviewInaccuracy() string { return c.say("review.inaccuracy", 0) }

// ReviewLargerErrors is "Larger errors".
func (c *Catalogue) ReviewLargerErrors() string { return c.say("review.larger_errors", 0) }

// ReviewLeaderboardAndSharing is "Leaderboard and sharing".
func (c *Catalogue) ReviewLeaderboardAndSharing() string {
	return c.say("review.leaderboard_and_sharing", 0)
}

// ReviewLedger is "{player:person} began at {chance}. In all, the dice moved that chance by {luck} percentage points, and the two players’ choices by {choices}.".
func (c *Catalogue) ReviewLedger(chance string, choices string, luck string, player Person) Text {
	return c.text(player.pick("review.ledger", "review.ledger_you"), 0, chance, choices, luck, player.Name)
}

// ReviewLostByBoth is "{player:person} was unlucky, and choices made it worse".
func (c *Catalogue) ReviewLostByBoth(player Person) Text {
	return c.text(player.pick("review.lost_by_both", "review.lost_by_both_you"), 0, player.Name)
}

// ReviewLostByChoices is "{player:person} lost more by choices than by dice".
func (c *Catalogue) ReviewLostByChoices(player Person) Text {
	return c.text(player.pick("review.lost_by_choices", "review.lost_by_choices_you"), 0, player.Name)
}

// ReviewLostByLuck is "{player:person} played well enough, and lost to the dice".
func (c *Catalogue) ReviewLostByLuck(player Person) Text {
	return c.text(player.pick("review.lost_by_luck", "review.lost_by_luck_you"), 0, player.Name)
}

// ReviewLuck is "Luck".
func (c *Catalogue) ReviewLuck() string { return c.say("review.luck", 0) }

// ReviewLuckAndSkill is "Luck and skill".
func (c *Catalogue) ReviewLuckAndSkill() string { return c.say("review.luck_and_skill", 0) }

// ReviewMistake is "Mistake".
func (c *Catalogue) ReviewMistake() string { return c.say("review.mistake", 0) }

// ReviewMistakes is "Mistakes".
func (c *Catalogue) ReviewMistakes() string { return c.say("review.mistakes", 0) }

// ReviewNoChoices is "None: no choice was made in this game.".
func (c *Catalogue) ReviewNoChoices() string { return c.say("review.no_choices", 0) }

// ReviewNoErrors is "None: no choice could have been bettered.".
func (c *Catalogue) ReviewNoErrors() string { return c.say("review.no_errors", 0) }

// ReviewNoLesson is "There is nothing here that needs mending.".
func (c *Catalogue) ReviewNoLesson() string { return c.say("review.no_lesson", 0) }

// ReviewPlayed is "Played: {move}".
func (c *Catalogue) ReviewPlayed(move string) string { return c.say("review.played", 0, move) }

// ReviewReplayTheWholeGame is "Replay the whole game".
func (c *Catalogue) ReviewReplayTheWholeGame() string {
	return c.say("review.replay_the_whole_game", 0)
}

// ReviewReview is "Review".
func (c *Catalogue) ReviewReview() string { return c.say("review.review", 0) }

// ReviewSituation is "{mine:n} against {theirs:n}, with {turn:n} in the turn".
func (c *Catalogue) ReviewSituation(mine int, theirs int, turn int) string {
	return c.say("review.situation", 0, c.Number(mine), c.Number(theirs), c.Number(turn))
}

// ReviewSituationLast is "Last turn: {mine:n} against {theirs:n}, with {turn:n} in the turn".
func (c *Catalogue) ReviewSituationLast(mine int, theirs int, turn int) string {
	return c.say("review.situation_last", 0, c.Number(mine), c.Number(theirs), c.Number(turn))
}

// ReviewSlight is "{count} that hardly mattered".
func (c *Catalogue) ReviewSlight(count int) string {
	return c.say("review.slight", count, c.Number(count))
}

// ReviewSmallerErrors is "Smaller errors".
func (c *Catalogue) ReviewSmallerErrors() string { return c.say("review.smaller_errors", 0) }

// ReviewTheLesson is "The one thing to remember".
func (c *Catalogue) ReviewTheLesson() string { return c.say("review.the_lesson", 0) }

// ReviewTitle is "Review: {players}".
func (c *Catalogue) ReviewTitle(players string) string { return c.say("review.title", 0, players) }

// ReviewTryAgain is "Try again".
func (c *Catalogue) ReviewTryAgain() string { return c.say("review.try_again", 0) }

// ReviewTurn is "Turn {number:n}".
func (c *Catalogue) ReviewTurn(number int) string { return c.say("review.turn", 0, c.Number(number)) }

// ReviewTurnedByLuck is "a throw turned the game".
func (c *Catalogue) ReviewTurnedByLuck() string { return c.say("review.turned_by_luck", 0) }

// ReviewUnits is "Luck and errors are in percentage points of the chance of winning. Running out of time or resigning counts as an error, but accuracy is of choices alone.".
func (c *Catalogue) ReviewUnits() string { return c.say("review.units", 0) }

// ReviewWhole is "The whole review".
func (c *Catalogue) ReviewWhole() string { return c.say("review.whole", 0) }

// ReviewWonByBoth is "{player:person} held their own, and the dice did the rest".
func (c *Catalogue) ReviewWonByBoth(player Person) Text {
	return c.text(player.pick("review.won_by_both", "review.won_by_both_you"), 0, player.Name)
}

// ReviewWonByLuck is "{player:person} was outplayed, and the dice won it".
func (c *Catalogue) ReviewWonByLuck(player Person) Text {
	return c.text(player.pick("review.won_by_luck", "review.won_by_luck_you"), 0, player.Name)
}

// ReviewWonBySkill is "{player:person} won by playing better".
func (c *Catalogue) ReviewWonBySkill(player Person) Text {
	return c.text(player.pick("review.won_by_skill", "review.won_by_skill_you"), 0, player.Name)
}

// ReviewWouldHaveSaved is "Over {count} moves, this cost {points} percentage points of the chance to win.".
func (c *Catalogue) ReviewWouldHaveSaved(count int, points string) string {
	return c.say("review.would_have_saved", count, c.Number(count), points)
}

// RulebookAFullHouse is "A full house".
func (c *Catalogue) RulebookAFullHouse() string { return c.say("rulebook.a_full_house", 0) }

// RulebookAStraight is "A straight".
func (c *Catalogue) RulebookAStraight() string { return c.say("rulebook.a_straight", 0) }

// RulebookAllAlikeWins is "A throw of {hand} of a kind wins the game on the spot.".
func (c *Catalogue) RulebookAllAlikeWins(hand string) string {
	return c.say("rulebook.all_alike_wins", 0, hand)
}

// RulebookAtOnce is "The first to bank {target:n} wins at once.".
func (c *Catalogue) RulebookAtOnce(target int) string {
	return c.say("rulebook.at_once", 0, c.Number(target))
}

// RulebookEqualTurns is "Once someone banks {target:n}, the round is played out, so that all have had as many turns. The highest score wins.".
func (c *Catalogue) RulebookEqualTurns(target int) string {
	return c.say("rulebook.equal_turns", 0, c.Number(target))
}

// RulebookExact is "The first to land on exactly {target:n} wins at once, whatever else a bank needs. Dice that would pass it cannot be kept, and a throw with only such dice is a bust.".
func (c *Catalogue) RulebookExact(target int) string {
	return c.say("rulebook.exact", 0, c.Number(target))
}

// RulebookFiveOfAKind is "Five of a kind".
func (c *Catalogue) RulebookFiveOfAKind() string { return c.say("rulebook.five_of_a_kind", 0) }

// RulebookFourAndAPair is "Four and a pair".
func (c *Catalogue) RulebookFourAndAPair() string { return c.say("rulebook.four_and_a_pair", 0) }

// RulebookFourOfAKind is "Four of a kind".
func (c *Catalogue) RulebookFourOfAKind() string { return c.say("rulebook.four_of_a_kind", 0) }

// RulebookHand is "The game is played with {hand} dice.".
func (c *Catalogue) RulebookHand(hand string) string { return c.say("rulebook.hand", 0, hand) }

// RulebookHostStarts is "The first seat starts.".
func (c *Catalogue) RulebookHostStarts() string { return c.say("rulebook.host_starts", 0) }

// RulebookKeepAll is "You must keep every die that scores.".
func (c *Catalogue) RulebookKeepAll() string { return c.say("rulebook.keep_all", 0) }

// RulebookLastRound is "Once someone banks {target:n}, everyone else has one more turn. The highest score wins.".
func (c *Catalogue) RulebookLastRound(target int) string {
	return c.say("rulebook.last_round", 0, c.Number(target))
}

// RulebookManyNone is "There is nothing extra for {numbers} of a kind, except as 1s, 5s or a second three.".
func (c *Catalogue) RulebookManyNone(numbers string) string {
	return c.say("rulebook.many_none", 0, numbers)
}

// RulebookManyNoneOfFive is "There is nothing extra for {numbers} of a kind, except as 1s or 5s.".
func (c *Catalogue) RulebookManyNoneOfFive(numbers string) string {
	return c.say("rulebook.many_none_of_five", 0, numbers)
}

// RulebookMinimum is "Every bank must be at least {points:n}.".
func (c *Catalogue) RulebookMinimum(points int) string {
	return c.say("rulebook.minimum", 0, c.Number(points))
}

// RulebookNoScore is "If nothing scores in a throw of all {hand} dice, that is worth {points:n} and gives hot dice.".
func (c *Catalogue) RulebookNoScore(hand string, points int) string {
	return c.say("rulebook.no_score", 0, hand, c.Number(points))
}

// RulebookNothingAtAll is "Nothing at all".
func (c *Catalogue) RulebookNothingAtAll() string { return c.say("rulebook.nothing_at_all", 0) }

// RulebookOnesWin is "A throw of {hand} 1s wins the game on the spot.".
func (c *Catalogue) RulebookOnesWin(hand string) string { return c.say("rulebook.ones_win", 0, hand) }

// RulebookOpening is "From a score of 0, a turn must reach {points:n} to be banked.".
func (c *Catalogue) RulebookOpening(points int) string {
	return c.say("rulebook.opening", 0, c.Number(points))
}

// RulebookOpeningOnce is "Your first bank of the game must reach {points:n}.".
func (c *Catalogue) RulebookOpeningOnce(points int) string {
	return c.say("rulebook.opening_once", 0, c.Number(points))
}

// RulebookPiggyback is "After a bank, the next player may take over: start with those points, and roll the dice that were left. The banker loses nothing.".
func (c *Catalogue) RulebookPiggyback() string { return c.say("rulebook.piggyback", 0) }

// RulebookPiggybackOnceOpen is "You must have opened to take over.".
func (c *Catalogue) RulebookPiggybackOnceOpen() string {
	return c.say("rulebook.piggyback_once_open", 0)
}

// RulebookProve is "To bank, your latest keep must count a 1 or a 5 on its own. After a bare set, you roll on to prove it.".
func (c *Catalogue) RulebookProve() string { return c.say("rulebook.prove", 0) }

// RulebookRollHotDice is "Hot dice must be rolled again, and cannot be banked.".
func (c *Catalogue) RulebookRollHotDice() string { return c.say("rulebook.roll_hot_dice", 0) }

// RulebookRollOff is "Everyone throws one die, and the highest starts.".
func (c *Catalogue) RulebookRollOff() string { return c.say("rulebook.roll_off", 0) }

// RulebookSingle is "A {face}".
func (c *Catalogue) RulebookSingle(face string) string { return c.say("rulebook.single", 0, face) }

// RulebookSixOfAKind is "Six of a kind".
func (c *Catalogue) RulebookSixOfAKind() string { return c.say("rulebook.six_of_a_kind", 0) }

// RulebookThreeBusts is "Your third bust running costs {points:n}, down to 0 at the least.".
func (c *Catalogue) RulebookThreeBusts(points int) string {
	return c.say("rulebook.three_busts", 0, c.Number(points))
}

// RulebookThreeBustsAll is "Your third bust running costs your whole score.".
func (c *Catalogue) RulebookThreeBustsAll() string { return c.say("rulebook.three_busts_all", 0) }

// RulebookThreePairs is "Three pairs".
func (c *Catalogue) RulebookThreePairs() string { return c.say("rulebook.three_pairs", 0) }

// RulebookTie is "A tie goes to whoever got there first.".
func (c *Catalogue) RulebookTie() string { return c.say("rulebook.tie", 0) }

// RulebookTimesTriple is "{set} ({times:n}\u00a0×\u00a0three)".
func (c *Catalogue) RulebookTimesTriple(set string, times int) string {
	return c.say("rulebook.times_triple", 0, set, c.Number(times))
}

// RulebookTriple is "Three {face:n}s".
func (c *Catalogue) RulebookTriple(face int) string {
	return c.say("rulebook.triple", 0, c.Number(face))
}

// RulebookTriplePlus is "{set} (three + {points:n})".
func (c *Catalogue) RulebookTriplePlus(points int, set string) string {
	return c.say("rulebook.triple_plus", 0, c.Number(points), set)
}

// RulebookTwoTriples is "Two triples".
func (c *Catalogue) RulebookTwoTriples() string { return c.say("rulebook.two_triples", 0) }

// RulebookTwosWipe is "Four or more 2s in one throw end the turn and set your score back to 0.".
func (c *Catalogue) RulebookTwosWipe() string { return c.say("rulebook.twos_wipe", 0) }

// RulesAbout is "A handful of dice, and one question: bank what you have, or roll for more? Also known as Farkle and Zilch.".
func (c *Catalogue) RulesAbout() string { return c.say("rules.about", 0) }

// RulesAboutOtherNames is "In English the game is also Farkle and Zilch. It is Zehntausend or Macke in German, Dix Mille or le 5000 in French, Diez Mil in Spanish and Zece mii in Romanian.".
func (c *Catalogue) RulesAboutOtherNames() string { return c.say("rules.about_other_names", 0) }

// RulesAboutResultPoints is "A win earns 100, and 1 more for each full 100 of your lead, up to 200. A loss earns 4 for each full 1,000 that you scored. They rank the Daily and add up on your page.".
func (c *Catalogue) RulesAboutResultPoints() string { return c.say("rules.about_result_points", 0) }

// RulesBackToTheGame is "Back to the game".
func (c *Catalogue) RulesBackToTheGame() string { return c.say("rules.back_to_the_game", 0) }

// RulesDice is "{count} dice".
func (c *Catalogue) RulesDice(count int) string { return c.say("rules.dice", count, c.Number(count)) }

// RulesHowToPlay is "How to play".
func (c *Catalogue) RulesHowToPlay() string { return c.say("rules.how_to_play", 0) }

// RulesItsRules is "These are its rules: <b>{rules}</b>.".
func (c *Catalogue) RulesItsRules(rules string) Text { return c.text("rules.its_rules", 0, rules) }

// RulesLessonBank is "Banking adds the turn’s points to your score and passes the dice. Rolling on may add more: these three 4s add {points:n}.".
func (c *Catalogue) RulesLessonBank(points int) string {
	return c.say("rules.lesson_bank", 0, c.Number(points))
}

// RulesLessonBust is "The whole turn’s points are lost. What you banked before is safe.".
func (c *Catalogue) RulesLessonBust() string { return c.say("rules.lesson_bust", 0) }

// RulesLessonBustAndWorse is "The whole turn’s points are lost. By these rules, even banked points are not quite safe.".
func (c *Catalogue) RulesLessonBustAndWorse() string { return c.say("rules.lesson_bust_and_worse", 0) }

// RulesLessonHotDice is "All {hand} come back, and the turn goes on with its points still at stake.".
func (c *Catalogue) RulesLessonHotDice(hand string) string {
	return c.say("rules.lesson_hot_dice", 0, hand)
}

// RulesLessonKeep is "You need not keep them all. Here the 1 and the 5 make {points:n}. Dice from different throws never combine.".
func (c *Catalogue) RulesLessonKeep(points int) string {
	return c.say("rules.lesson_keep", 0, c.Number(points))
}

// RulesLessonKeepAll is "Here the 1 and the 5 make {points:n}. Dice from different throws never combine.".
func (c *Catalogue) RulesLessonKeepAll(points int) string {
	return c.say("rules.lesson_keep_all", 0, c.Number(points))
}

// RulesLessonProve is "Banking adds the turn’s points to your score and passes the dice. Rolling on may add more: these three 4s add {points:n}, but then you must roll again, for a 1 or a 5.".
func (c *Catalogue) RulesLessonProve(points int) string {
	return c.say("rules.lesson_prove", 0, c.Number(points))
}

// RulesLessonRoll is "1s and 5s score, and so do three of a kind and a few larger sets.".
func (c *Catalogue) RulesLessonRoll() string { return c.say("rules.lesson_roll", 0) }

// RulesNotItsRules is "It is not played as shown here: <a>see its own rules</a>.".
func (c *Catalogue) RulesNotItsRules(link string) Text { return c.text("rules.not_its_rules", 0, link) }

// RulesOfPreset is "{preset} rules".
func (c *Catalogue) RulesOfPreset(preset string) string { return c.say("rules.of_preset", 0, preset) }

// RulesOfPresetTo is "{preset} to {target:n}".
func (c *Catalogue) RulesOfPresetTo(preset string, target int) string {
	return c.say("rules.of_preset_to", 0, preset, c.Number(target))
}

// RulesOfTheHouse is "House rules".
func (c *Catalogue) RulesOfTheHouse() string { return c.say("rules.of_the_house", 0) }

// RulesOneVersion is "This is one written version: the game varies from family to family, and you can change any rule.".
func (c *Catalogue) RulesOneVersion() string { return c.say("rules.one_version", 0) }

// RulesOtherNames is "Other names".
func (c *Catalogue) RulesOtherNames() string { return c.say("rules.other_names", 0) }

// RulesPrint is "Print on one sheet".
func (c *Catalogue) RulesPrint() string { return c.say("rules.print", 0) }

// RulesResultPoints is "Result points".
func (c *Catalogue) RulesResultPoints() string { return c.say("rules.result_points", 0) }

// RulesRisks is "The chance of a bust".
func (c *Catalogue) RulesRisks() string { return c.say("rules.risks", 0) }

// RulesRisksNearTheTarget is "Near the target it is higher, since a throw can be too much.".
func (c *Catalogue) RulesRisksNearTheTarget() string { return c.say("rules.risks_near_the_target", 0) }

// RulesRuleSets is "Rule sets".
func (c *Catalogue) RulesRuleSets() string { return c.say("rules.rule_sets", 0) }

// RulesSetUpATable is "Play these with friends".
func (c *Catalogue) RulesSetUpATable() string { return c.say("rules.set_up_a_table", 0) }

// RulesSheetTitle is "Ten Thousand: {rules}".
func (c *Catalogue) RulesSheetTitle(rules string) string { return c.say("rules.sheet_title", 0, rules) }

// RulesShouldIRoll is "Should I roll? Ask for the exact odds".
func (c *Catalogue) RulesShouldIRoll() string { return c.say("rules.should_i_roll", 0) }

// RulesStepBank is "Bank, or roll the rest".
func (c *Catalogue) RulesStepBank() string { return c.say("rules.step_bank", 0) }

// RulesStepBust is "Nothing scores? Bust!".
func (c *Catalogue) RulesStepBust() string { return c.say("rules.step_bust", 0) }

// RulesStepHotDice is "All {hand} kept? Hot dice!".
func (c *Catalogue) RulesStepHotDice(hand string) string {
	return c.say("rules.step_hot_dice", 0, hand)
}

// RulesStepKeep is "Keep at least one that scores".
func (c *Catalogue) RulesStepKeep() string { return c.say("rules.step_keep", 0) }

// RulesStepKeepAll is "Keep all that score".
func (c *Catalogue) RulesStepKeepAll() string { return c.say("rules.step_keep_all", 0) }

// RulesStepRoll is "Roll {hand} dice".
func (c *Catalogue) RulesStepRoll(hand string) string { return c.say("rules.step_roll", 0, hand) }

// RulesTryItAgainstEasy is "Try it against Easy".
func (c *Catalogue) RulesTryItAgainstEasy() string { return c.say("rules.try_it_against_easy", 0) }

// RulesWhatScores is "What scores".
func (c *Catalogue) RulesWhatScores() string { return c.say("rules.what_scores", 0) }

// ScoresBustsRunning is "{count} busts running".
func (c *Catalogue) ScoresBustsRunning(count int) string {
	return c.say("scores.busts_running", count, c.Number(count))
}

// ScoresOut is "out".
func (c *Catalogue) ScoresOut() string { return c.say("scores.out", 0) }

// ScoresScores is "Scores".
func (c *Catalogue) ScoresScores() string { return c.say("scores.scores", 0) }

// ScoresToWin is "{chance} to win".
func (c *Catalogue) ScoresToWin(chance string) string { return c.say("scores.to_win", 0, chance) }

// ScoresYou is "you".
func (c *Catalogue) ScoresYou() string { return c.say("scores.you", 0) }

// SetAlike is "{number} {face:n}s".
func (c *Catalogue) SetAlike(face int, number string) string {
	return c.say("set.alike", 0, c.Number(face), number)
}

// SetFourAndPair is "four and a pair".
func (c *Catalogue) SetFourAndPair() string { return c.say("set.four_and_pair", 0) }

// SetFullHouse is "a full house".
func (c *Catalogue) SetFullHouse() string { return c.say("set.full_house", 0) }

// SetNoScore is "nothing at all".
func (c *Catalogue) SetNoScore() string { return c.say("set.no_score", 0) }

// SetRun is "{from:n} to {to:n}".
func (c *Catalogue) SetRun(from int, to int) string {
	return c.say("set.run", 0, c.Number(from), c.Number(to))
}

// SetSingle is "a {face:n}".
func (c *Catalogue) SetSingle(face int) string { return c.say("set.single", 0, c.Number(face)) }

// SetStraight is "a straight".
func (c *Catalogue) SetStraight() string { return c.say("set.straight", 0) }

// SetTheFace is "the {face:n}s".
func (c *Catalogue) SetTheFace(count int, face int) string {
	return c.say("set.the_face", count, c.Number(count), c.Number(face))
}

// SetThreePairs is "three pairs".
func (c *Catalogue) SetThreePairs() string { return c.say("set.three_pairs", 0) }

// SetTwoTriples is "two triples".
func (c *Catalogue) SetTwoTriples() string { return c.say("set.two_triples", 0) }

// SetupAFriendByLink is "A friend, by link".
func (c *Catalogue) SetupAFriendByLink() string { return c.say("setup.a_friend_by_link", 0) }

// SetupAFriendHere is "A friend, on this device".
func (c *Catalogue) SetupAFriendHere() string { return c.say("setup.a_friend_here", 0) }

// SetupANewGame is "A new game".
func (c *Catalogue) SetupANewGame() string { return c.say("setup.a_new_game", 0) }

// SetupAboutBoxed is "The shop’s game: {opening:n} to open, and a last round.".
func (c *Catalogue) SetupAboutBoxed(opening int) string {
	return c.say("setup.about_boxed", 0, c.Number(opening))
}

// SetupAboutCinqMille is "France. Five dice, to exactly {target:n}.".
func (c *Catalogue) SetupAboutCinqMille(target int) string {
	return c.say("setup.about_cinq_mille", 0, c.Number(target))
}

// SetupAboutClassic is "A straight is {straight:n}. First to {target:n} wins.".
func (c *Catalogue) SetupAboutClassic(straight int, target int) string {
	return c.say("setup.about_classic", 0, c.Number(straight), c.Number(target))
}

// SetupAboutDays is "Your games wait on the home page, and an alert can say when it is your turn".
func (c *Catalogue) SetupAboutDays() string { return c.say("setup.about_days", 0) }

// SetupAboutDiezMil is "Argentina. Five dice, and five alike wins.".
func (c *Catalogue) SetupAboutDiezMil() string { return c.say("setup.about_diez_mil", 0) }

// SetupAboutLive is "all there at once".
func (c *Catalogue) SetupAboutLive() string { return c.say("setup.about_live", 0) }

// SetupAboutNoClock is "With no clock, the others may pass your turn after five minutes of silence".
func (c *Catalogue) SetupAboutNoClock() string { return c.say("setup.about_no_clock", 0) }

// SetupAboutOverDays is "each in their own time".
func (c *Catalogue) SetupAboutOverDays() string { return c.say("setup.about_over_days", 0) }

// SetupAboutOwn is "Change any rule below.".
func (c *Catalogue) SetupAboutOwn() string { return c.say("setup.about_own", 0) }

// SetupAboutQuick is "Standard, but only to {target:n}.".
func (c *Catalogue) SetupAboutQuick(target int) string {
	return c.say("setup.about_quick", 0, c.Number(target))
}

// SetupAboutStandard is "To {target:n}. Each extra die doubles a three of a kind.".
func (c *Catalogue) SetupAboutStandard(target int) string {
	return c.say("setup.about_standard", 0, c.Number(target))
}

// SetupAboutTavern is "A short race to {target:n}, with five-dice straights.".
func (c *Catalogue) SetupAboutTavern(target int) string {
	return c.say("setup.about_tavern", 0, c.Number(target))
}

// SetupAboutWild is "Four 2s wipe out your score. Six of a kind wins.".
func (c *Catalogue) SetupAboutWild() string { return c.say("setup.about_wild", 0) }

// SetupAboutZehntausend is "Germany. Five dice, and a 1 or a 5 proves a set.".
func (c *Catalogue) SetupAboutZehntausend() string { return c.say("setup.about_zehntausend", 0) }

// SetupAboutZilch is "Bank {minimum:n} or more. Three busts cost {penalty:n}.".
func (c *Catalogue) SetupAboutZilch(minimum int, penalty int) string {
	return c.say("setup.about_zilch", 0, c.Number(minimum), c.Number(penalty))
}

// SetupAddAPlayer is "Add a player…".
func (c *Catalogue) SetupAddAPlayer() string { return c.say("setup.add_a_player", 0) }

// SetupChangeTheRules is "Change the rules".
func (c *Catalogue) SetupChangeTheRules() string { return c.say("setup.change_the_rules", 0) }

// SetupChanges is "{count} changes".
func (c *Catalogue) SetupChanges(count int) string {
	return c.say("setup.changes", count, c.Number(count))
}

// SetupClock is "Time for each move".
func (c *Catalogue) SetupClock() string { return c.say("setup.clock", 0) }

// SetupCoach is "Practise with a coach".
func (c *Catalogue) SetupCoach() string { return c.say("setup.coach", 0) }

// SetupCoachHint is "Hints on request. The game is left out of your figures".
func (c *Catalogue) SetupCoachHint() string { return c.say("setup.coach_hint", 0) }

// SetupComputer is "Computer: {level}".
func (c *Catalogue) SetupComputer(level string) string { return c.say("setup.computer", 0, level) }

// SetupDice is "Dice".
func (c *Catalogue) SetupDice() string { return c.say("setup.dice", 0) }

// SetupFirstMove is "Each player’s first move has at least {minutes:n} minutes".
func (c *Catalogue) SetupFirstMove(minutes int) string {
	return c.say("setup.first_move", 0, c.Number(minutes))
}

// SetupGettingIn is "Getting in".
func (c *Catalogue) SetupGettingIn() string { return c.say("setup.getting_in", 0) }

// SetupHowMany is "How many players?".
func (c *Catalogue) SetupHowMany() string { return c.say("setup.how_many", 0) }

// SetupInFull is "Read these rules in full".
func (c *Catalogue) SetupInFull() string { return c.say("setup.in_full", 0) }

// SetupLess is "Less".
func (c *Catalogue) SetupLess() string { return c.say("setup.less", 0) }

// SetupListed is "Show this game under Watch".
func (c *Catalogue) SetupListed() string { return c.say("setup.listed", 0) }

// SetupListedHint is "Otherwise only those with its link can find it".
func (c *Catalogue) SetupListedHint() string { return c.say("setup.listed_hint", 0) }

// SetupLive is "Live".
func (c *Catalogue) SetupLive() string { return c.say("setup.live", 0) }

// SetupMe is "Me".
func (c *Catalogue) SetupMe() string { return c.say("setup.me", 0) }

// SetupMinutes is "{minutes:n} min".
func (c *Catalogue) SetupMinutes(minutes int) string {
	return c.say("setup.minutes", 0, c.Number(minutes))
}

// SetupMore is "More".
func (c *Catalogue) SetupMore() string { return c.say("setup.more", 0) }

// SetupNameForSeat is "Name for seat {number}".
func (c *Catalogue) SetupNameForSeat(number string) string {
	return c.say("setup.name_for_seat", 0, number)
}

// SetupNoClock is "None".
func (c *Catalogue) SetupNoClock() string { return c.say("setup.no_clock", 0) }

// SetupNobody is "Nobody".
func (c *Catalogue) SetupNobody() string { return c.say("setup.nobody", 0) }

// SetupOverDays is "Over days".
func (c *Catalogue) SetupOverDays() string { return c.say("setup.over_days", 0) }

// SetupQuickGame is "Quick game".
func (c *Catalogue) SetupQuickGame() string { return c.say("setup.quick_game", 0) }

// SetupRealDice is "Our own: enter every throw, for a referee".
func (c *Catalogue) SetupRealDice() string { return c.say("setup.real_dice", 0) }

// SetupRisks is "Risks".
func (c *Catalogue) SetupRisks() string { return c.say("setup.risks", 0) }

// SetupRules is "Rules".
func (c *Catalogue) SetupRules() string { return c.say("setup.rules", 0) }

// SetupScorepad is "Our own: enter each turn’s total".
func (c *Catalogue) SetupScorepad() string { return c.say("setup.scorepad", 0) }

// SetupScoring is "Scoring".
func (c *Catalogue) SetupScoring() string { return c.say("setup.scoring", 0) }

// SetupSeat is "Seat {number}".
func (c *Catalogue) SetupSeat(number string) string { return c.say("setup.seat", 0, number) }

// SetupSeconds is "{seconds:n} s".
func (c *Catalogue) SetupSeconds(seconds int) string {
	return c.say("setup.seconds", 0, c.Number(seconds))
}

// SetupServerDice is "Thrown for us".
func (c *Catalogue) SetupServerDice() string { return c.say("setup.server_dice", 0) }

// SetupStartTheGame is "Start the game".
func (c *Catalogue) SetupStartTheGame() string { return c.say("setup.start_the_game", 0) }

// SetupTheEnd is "The end".
func (c *Catalogue) SetupTheEnd() string { return c.say("setup.the_end", 0) }

// SetupTheOthers is "The others".
func (c *Catalogue) SetupTheOthers() string { return c.say("setup.the_others", 0) }

// SetupTheirName is "Their name".
func (c *Catalogue) SetupTheirName() string { return c.say("setup.their_name", 0) }

// SetupWhoPlays is "Who plays".
func (c *Catalogue) SetupWhoPlays() string { return c.say("setup.who_plays", 0) }

// SetupWhoToPlay is "Choose your opponent".
func (c *Catalogue) SetupWhoToPlay() string { return c.say("setup.who_to_play", 0) }

// SetupYourOwn is "Your own".
func (c *Catalogue) SetupYourOwn() string { return c.say("setup.your_own", 0) }

// SheetCalledOff is "If someone never moves, the game is called off and counts for nobody.".
func (c *Catalogue) SheetCalledOff() string { return c.say("sheet.called_off", 0) }

// SheetClock is "Each move has {seconds:n} seconds. Running out passes the turn, and three turns in a row resign the seat.".
func (c *Catalogue) SheetClock(seconds int) string { return c.say("sheet.clock", 0, c.Number(seconds)) }

// SheetClockButFirst is "Each move has {seconds:n} seconds, but each player’s first has {minutes:n} minutes. Running out passes the turn, and three turns in a row resign the seat.".
func (c *Catalogue) SheetClockButFirst(minutes int, seconds int) string {
	return c.say("sheet.clock_but_first", 0, c.Number(minutes), c.Number(seconds))
}

// SheetClose is "Close".
func (c *Catalogue) SheetClose() string { return c.say("sheet.close", 0) }

// SheetDays is "Each move has {count} days. Running out passes the turn, and three turns in a row resign the seat.".
func (c *Catalogue) SheetDays(count int) string { return c.say("sheet.days", count, c.Number(count)) }

// SheetMore is "How to play, with pictures".
func (c *Catalogue) SheetMore() string { return c.say("sheet.more", 0) }

// SheetRules is "Rules".
func (c *Catalogue) SheetRules() string { return c.say("sheet.rules", 0) }

// SheetScorepad is "Throw and count for yourselves, then enter each turn’s total. The pad holds you to the target, the least bank, the penalty for busts and the ending.".
func (c *Catalogue) SheetScorepad() string { return c.say("sheet.scorepad", 0) }

// SheetSummary is "Keep at least one die that scores, then bank or roll the rest. If nothing scores, the turn’s points are lost.".
func (c *Catalogue) SheetSummary() string { return c.say("sheet.summary", 0) }

// SiteAboutApp is "The six-dice game of pushing your luck.".
func (c *Catalogue) SiteAboutApp() string { return c.say("site.about_app", 0) }

// SiteBackToTheStart is "Back to the start".
func (c *Catalogue) SiteBackToTheStart() string { return c.say("site.back_to_the_start", 0) }

// SiteChart is "A chart: {subject}".
func (c *Catalogue) SiteChart(subject string) string { return c.say("site.chart", 0, subject) }

// SiteDaily is "Daily".
func (c *Catalogue) SiteDaily() string { return c.say("site.daily", 0) }

// SiteHomeTitle is "{site}: the dice game of pushing your luck".
func (c *Catalogue) SiteHomeTitle(site string) string { return c.say("site.home_title", 0, site) }

// SiteLearn is "Learn".
func (c *Catalogue) SiteLearn() string { return c.say("site.learn", 0) }

// SiteMain is "Main".
func (c *Catalogue) SiteMain() string { return c.say("site.main", 0) }

// SiteMe is "Me".
func (c *Catalogue) SiteMe() string { return c.say("site.me", 0) }

// SiteName is "Ten Thousand".
func (c *Catalogue) SiteName() string { return c.say("site.name", 0) }

// SitePlay is "Play".
func (c *Catalogue) SitePlay() string { return c.say("site.play", 0) }

// SiteReconnecting is "Connection lost. Reconnecting…".
func (c *Catalogue) SiteReconnecting() string { return c.say("site.reconnecting", 0) }

// SiteSkipToTheContent is "Skip to the content".
func (c *Catalogue) SiteSkipToTheContent() string { return c.say("site.skip_to_the_content", 0) }

// SiteSummary is "Six dice, one question: bank or roll? Play Farkle free, with no account, against the computer or your friends.".
func (c *Catalogue) SiteSummary() string { return c.say("site.summary", 0) }

// SiteTitle is "{page} · {site}".
func (c *Catalogue) SiteTitle(page string, site string) string {
	return c.say("site.title", 0, page, site)
}

// SiteWatch is "Watch".
func (c *Catalogue) SiteWatch() string { return c.say("site.watch", 0) }

// SolvingQueueFull is "The solver is busy with other rules. Waiting for a place in its queue…".
func (c *Catalogue) SolvingQueueFull() string { return c.say("solving.queue_full", 0) }

// SolvingQueued is "These rules are in the solver’s queue…".
func (c *Catalogue) SolvingQueued() string { return c.say("solving.queued", 0) }

// SolvingUnderWay is "Working out the exact odds for these rules: {done}".
func (c *Catalogue) SolvingUnderWay(done string) string { return c.say("solving.under_way", 0, done) }

// SpeechHotDice is "Hot dice".
func (c *Catalogue) SpeechHotDice() string { return c.say("speech.hot_dice", 0) }

// SpeechPenalty is "That costs {points:n}".
func (c *Catalogue) SpeechPenalty(points int) string {
	return c.say("speech.penalty", 0, c.Number(points))
}

// SpeechScore is "Score {score:n}".
func (c *Catalogue) SpeechScore(score int) string { return c.say("speech.score", 0, c.Number(score)) }

// SpeechSoFar is "{points:n} so far this turn".
func (c *Catalogue) SpeechSoFar(points int) string {
	return c.say("speech.so_far", 0, c.Number(points))
}

// SpeechThrew is "{player:person} threw {faces}".
func (c *Catalogue) SpeechThrew(faces string, player Person) Text {
	return c.text(player.pick("speech.threw", "speech.threw_you"), 0, faces, player.Name)
}

// StoryAbandoned is "This game was abandoned".
func (c *Catalogue) StoryAbandoned() string { return c.say("story.abandoned", 0) }

// StoryBanked is "{player:person} banked {points:n}".
func (c *Catalogue) StoryBanked(player Person, points int) Text {
	return c.text(player.pick("story.banked", "story.banked_you"), 0, player.Name, c.Number(points))
}

// StoryBusted is "{player:person} busted and lost {points:n}".
func (c *Catalogue) StoryBusted(player Person, points int) Text {
	return c.text(player.pick("story.busted", "story.busted_you"), 0, player.Name, c.Number(points))
}

// StoryDayClosed is "The day closed before the game was finished".
func (c *Catalogue) StoryDayClosed() string { return c.say("story.day_closed", 0) }

// StoryEarns is "{player:person} earns {count} result points".
func (c *Catalogue) StoryEarns(count int, player Person) Text {
	return c.text(player.pick("story.earns", "story.earns_you"), count, c.Number(count), player.Name)
}

// StoryEveryoneElseResigned is "Everyone else resigned".
func (c *Catalogue) StoryEveryoneElseResigned() string {
	return c.say("story.everyone_else_resigned", 0)
}

// StoryGameOver is "Game over".
func (c *Catalogue) StoryGameOver() string { return c.say("story.game_over", 0) }

// StoryGotThereFirst is "{player:person} was the first to {target:n}".
func (c *Catalogue) StoryGotThereFirst(player Person, target int) Text {
	return c.text(player.pick("story.got_there_first", "story.got_there_first_you"), 0, player.Name, c.Number(target))
}

// StoryHighest is "{player:person} reached {target:n}, and led once all had played".
func (c *Catalogue) StoryHighest(player Person, target int) Text {
	return c.text(player.pick("story.highest", "story.highest_you"), 0, player.Name, c.Number(target))
}

// StoryLanded is "{player:person} landed on exactly {target:n}".
func (c *Catalogue) StoryLanded(player Person, target int) Text {
	return c.text(player.pick("story.landed", "story.landed_you"), 0, player.Name, c.Number(target))
}

// StoryLastTimeOut is "One more time-out resigns this seat".
func (c *Catalogue) StoryLastTimeOut() string { return c.say("story.last_time_out", 0) }

// StoryLastTurn is "Last turn: {player:person} needs {needed:n} to pass {score:n}".
func (c *Catalogue) StoryLastTurn(needed int, player Person, score int) Text {
	return c.text(player.pick("story.last_turn", "story.last_turn_you"), 0, c.Number(needed), player.Name, c.Number(score))
}

// StoryNeedsExactly is "{player:person} needs exactly {points:n} more".
func (c *Catalogue) StoryNeedsExactly(player Person, points int) Text {
	return c.text(player.pick("story.needs_exactly", "story.needs_exactly_you"), 0, player.Name, c.Number(points))
}

// StoryNeverBegan is "This table closed before the game began".
func (c *Catalogue) StoryNeverBegan() string { return c.say("story.never_began", 0) }

// StoryNoResult is "No result".
func (c *Catalogue) StoryNoResult() string { return c.say("story.no_result", 0) }

// StoryNoScore is "Nothing scores, which is worth {points:n} here".
func (c *Catalogue) StoryNoScore(points int) string {
	return c.say("story.no_score", 0, c.Number(points))
}

// StoryOffer is "{player:person} may take over {points:n} and roll the {count} dice left".
func (c *Catalogue) StoryOffer(count int, player Person, points int) Text {
	return c.text(player.pick("story.offer", "story.offer_you"), count, c.Number(count), player.Name, c.Number(points))
}

// StoryOnlyComputersWereLeft is "Only computers were left".
func (c *Catalogue) StoryOnlyComputersWereLeft() string {
	return c.say("story.only_computers_were_left", 0)
}

// StoryOpening is "A first bank needs {points:n}".
func (c *Catalogue) StoryOpening(points int) string {
	return c.say("story.opening", 0, c.Number(points))
}

// StoryPenalised is "{player:person}: a third bust running".
func (c *Catalogue) StoryPenalised(player Person) Text {
	return c.text(player.pick("story.penalised", "story.penalised_you"), 0, player.Name)
}

// StoryResigned is "{player:person} resigned".
func (c *Catalogue) StoryResigned(player Person) Text {
	return c.text(player.pick("story.resigned", "story.resigned_you"), 0, player.Name)
}

// StoryStarts is "{player:person} starts".
func (c *Catalogue) StoryStarts(player Person) Text {
	return c.text(player.pick("story.starts", "story.starts_you"), 0, player.Name)
}

// StoryThirdBust is "Another bust costs {player:person} {points:n}".
func (c *Catalogue) StoryThirdBust(player Person, points int) Text {
	return c.text(player.pick("story.third_bust", "story.third_bust_you"), 0, player.Name, c.Number(points))
}

// StoryThrewAllAlike is "{player:person} threw {set}, which wins on the spot".
func (c *Catalogue) StoryThrewAllAlike(player Person, set string) Text {
	return c.text(player.pick("story.threw_all_alike", "story.threw_all_alike_you"), 0, player.Name, set)
}

// StoryThrewNothing is "{player:person} threw nothing that scores".
func (c *Catalogue) StoryThrewNothing(player Person) Text {
	return c.text(player.pick("story.threw_nothing", "story.threw_nothing_you"), 0, player.Name)
}

// StoryThrewTooMuch is "{player:person} could keep nothing".
func (c *Catalogue) StoryThrewTooMuch(player Person) Text {
	return c.text(player.pick("story.threw_too_much", "story.threw_too_much_you"), 0, player.Name)
}

// StoryTie is "A tie goes to whoever got there first".
func (c *Catalogue) StoryTie() string { return c.say("story.tie", 0) }

// StoryTimedOut is "{player:person} ran out of time".
func (c *Catalogue) StoryTimedOut(player Person) Text {
	return c.text(player.pick("story.timed_out", "story.timed_out_you"), 0, player.Name)
}

// StoryTimedOutAgain is "{player:person} ran out of time again, and so resigned".
func (c *Catalogue) StoryTimedOutAgain(player Person) Text {
	return c.text(player.pick("story.timed_out_again", "story.timed_out_again_you"), 0, player.Name)
}

// StoryTimedOutAndLost is "{player:person} ran out of time and lost {points:n}".
func (c *Catalogue) StoryTimedOutAndLost(player Person, points int) Text {
	return c.text(player.pick("story.timed_out_and_lost", "story.timed_out_and_lost_you"), 0, player.Name, c.Number(points))
}

// StoryTookOver is "{player:person} took over {points:n}, with {count} dice".
func (c *Catalogue) StoryTookOver(count int, player Person, points int) Text {
	return c.text(player.pick("story.took_over", "story.took_over_you"), count, c.Number(count), player.Name, c.Number(points))
}

// StoryTurn is "{player:person}’s turn".
func (c *Catalogue) StoryTurn(player Person) Text {
	return c.text(player.pick("story.turn", "story.turn_you"), 0, player.Name)
}

// StoryUnproved is "No bank until a single 1 or 5 proves this set".
func (c *Catalogue) StoryUnproved() string { return c.say("story.unproved", 0) }

// StoryWins is "{player:person} wins".
func (c *Catalogue) StoryWins(player Person) Text {
	return c.text(player.pick("story.wins", "story.wins_you"), 0, player.Name)
}

// StoryWinsRollOff is "{player:person} wins the roll-off".
func (c *Catalogue) StoryWinsRollOff(player Person) Text {
	return c.text(player.pick("story.wins_roll_off", "story.wins_roll_off_you"), 0, player.Name)
}

// StoryWinsTiedRollOff is "{player:person} wins the roll-off, after a tie".
func (c *Catalogue) StoryWinsTiedRollOff(player Person) Text {
	return c.text(player.pick("story.wins_tied_roll_off", "story.wins_tied_roll_off_you"), 0, player.Name)
}

// StoryWiped is "{player:person} threw four or more 2s and went back to 0".
func (c *Catalogue) StoryWiped(player Person) Text {
	return c.text(player.pick("story.wiped", "story.wiped_you"), 0, player.Name)
}

// StrategyAbout is "Worked out from the exact odds of a game of two.".
func (c *Catalogue) StrategyAbout() string { return c.say("strategy.about", 0) }

// StrategyAboutBanking is "Bank once the turn has this much, and roll on below it.".
func (c *Catalogue) StrategyAboutBanking() string { return c.say("strategy.about_banking", 0) }

// StrategyAboutFinishing is "When it will be theirs, reaching the target is not enough. From just short of it, bank at:".
func (c *Catalogue) StrategyAboutFinishing() string { return c.say("strategy.about_finishing", 0) }

// StrategyAboutKeeping is "Common throws, at level scores.".
func (c *Catalogue) StrategyAboutKeeping() string { return c.say("strategy.about_keeping", 0) }

// StrategyAboutPassing is "When it is yours, roll until you can pass them, and then bank. This is how often that works:".
func (c *Catalogue) StrategyAboutPassing() string { return c.say("strategy.about_passing", 0) }

// StrategyAfter is "after {points:n}".
func (c *Catalogue) StrategyAfter(points int) string {
	return c.say("strategy.after", 0, c.Number(points))
}

// StrategyAhead is "Ahead".
func (c *Catalogue) StrategyAhead() string { return c.say("strategy.ahead", 0) }

// StrategyAsk is "Ask about any throw".
func (c *Catalogue) StrategyAsk() string { return c.say("strategy.ask", 0) }

// StrategyAtOnce is "Nobody has one: the first to {target:n} wins, so bank as soon as that gets you there.".
func (c *Catalogue) StrategyAtOnce(target int) string {
	return c.say("strategy.at_once", 0, c.Number(target))
}

// StrategyBehind is "Behind".
func (c *Catalogue) StrategyBehind() string { return c.say("strategy.behind", 0) }

// StrategyClose is "Close".
func (c *Catalogue) StrategyClose() string { return c.say("strategy.close", 0) }

// StrategyDiceLeft is "Dice left".
func (c *Catalogue) StrategyDiceLeft() string { return c.say("strategy.dice_left", 0) }

// StrategyExact is "Nobody has one: landing exactly on {target:n} wins. Near it, bank small turns, since a throw that scores too much is a bust.".
func (c *Catalogue) StrategyExact(target int) string {
	return c.say("strategy.exact", 0, c.Number(target))
}

// StrategyFarAhead is "Far ahead".
func (c *Catalogue) StrategyFarAhead() string { return c.say("strategy.far_ahead", 0) }

// StrategyFirstThrow is "first throw".
func (c *Catalogue) StrategyFirstThrow() string { return c.say("strategy.first_throw", 0) }

// StrategyHeading is "Strategy".
func (c *Catalogue) StrategyHeading() string { return c.say("strategy.heading", 0) }

// StrategyLastTurn is "The last turn".
func (c *Catalogue) StrategyLastTurn() string { return c.say("strategy.last_turn", 0) }

// StrategyLevel is "Level".
func (c *Catalogue) StrategyLevel() string { return c.say("strategy.level", 0) }

// StrategyNearlyHome is "Far behind".
func (c *Catalogue) StrategyNearlyHome() string { return c.say("strategy.nearly_home", 0) }

// StrategyNeeding is "needing {points:n}".
func (c *Catalogue) StrategyNeeding(points int) string {
	return c.say("strategy.needing", 0, c.Number(points))
}

// StrategyScores is "{mine:n} v {theirs:n}".
func (c *Catalogue) StrategyScores(mine int, theirs int) string {
	return c.say("strategy.scores", 0, c.Number(mine), c.Number(theirs))
}

// StrategyShow is "Show the strategy for these rules".
func (c *Catalogue) StrategyShow() string { return c.say("strategy.show", 0) }

// StrategyTitle is "Strategy: {rules}".
func (c *Catalogue) StrategyTitle(rules string) string { return c.say("strategy.title", 0, rules) }

// StrategyWhatToKeep is "Which dice to keep".
func (c *Catalogue) StrategyWhatToKeep() string { return c.say("strategy.what_to_keep", 0) }

// StrategyWhenToBank is "When to bank".
func (c *Catalogue) StrategyWhenToBank() string { return c.say("strategy.when_to_bank", 0) }

// SummaryChanged is "{preset} with {count} changes".
func (c *Catalogue) SummaryChanged(count int, preset string) string {
	return c.say("summary.changed", count, c.Number(count), preset)
}

// SummaryForClub is "For {club:name}".
func (c *Catalogue) SummaryForClub(club string) Text { return c.text("summary.for_club", 0, club) }

// SummaryMore is "and {count} more".
func (c *Catalogue) SummaryMore(count int) string {
	return c.say("summary.more", count, c.Number(count))
}

// SummaryOff is "no".
func (c *Catalogue) SummaryOff() string { return c.say("summary.off", 0) }

// SummaryOutdated is "You have changed something: update this summary to see what will begin.".
func (c *Catalogue) SummaryOutdated() string { return c.say("summary.outdated", 0) }

// SummaryPlayers is "{count} players".
func (c *Catalogue) SummaryPlayers(count int) string {
	return c.say("summary.players", count, c.Number(count))
}

// SummaryPlus is "three + {amount}".
func (c *Catalogue) SummaryPlus(amount string) string { return c.say("summary.plus", 0, amount) }

// SummaryRefused is "Something above needs changing first.".
func (c *Catalogue) SummaryRefused() string { return c.say("summary.refused", 0) }

// SummaryRule is "{label}: {value}".
func (c *Catalogue) SummaryRule(label string, value string) string {
	return c.say("summary.rule", 0, label, value)
}

// SummaryTimes is "{amount} × three".
func (c *Catalogue) SummaryTimes(amount string) string { return c.say("summary.times", 0, amount) }

// SummaryTo is "{rules}, to {target:n}".
func (c *Catalogue) SummaryTo(rules string, target int) string {
	return c.say("summary.to", 0, rules, c.Number(target))
}

// SummaryToExactly is "{rules}, to exactly {target:n}".
func (c *Catalogue) SummaryToExactly(rules string, target int) string {
	return c.say("summary.to_exactly", 0, rules, c.Number(target))
}

// SummaryUpdate is "Update the summary and the fields".
func (c *Catalogue) SummaryUpdate() string { return c.say("summary.update", 0) }

// SummaryUpdating is "Updating…".
func (c *Catalogue) SummaryUpdating() string { return c.say("summary.updating", 0) }

// TableConfirmResign is "Give up this game? It counts as a loss.".
func (c *Catalogue) TableConfirmResign() string { return c.say("table.confirm_resign", 0) }

// TableEmptyLog is "Each turn will be noted here.".
func (c *Catalogue) TableEmptyLog() string { return c.say("table.empty_log", 0) }

// TableInvitation is "Take a seat for a game of Ten Thousand, the six-dice game of pushing your luck. No account needed.".
func (c *Catalogue) TableInvitation() string { return c.say("table.invitation", 0) }

// TableInvited is "You are invited to a game".
func (c *Catalogue) TableInvited() string { return c.say("table.invited", 0) }

// TableResign is "Resign…".
func (c *Catalogue) TableResign() string { return c.say("table.resign", 0) }

// TableResigns is "{player:person} resigns".
func (c *Catalogue) TableResigns(player Person) Text {
	return c.text(player.pick("table.resigns", "table.resigns_you"), 0, player.Name)
}

// TableTurns is "Turns".
func (c *Catalogue) TableTurns() string { return c.say("table.turns", 0) }

// TableWaitingForPlayers is "Waiting for players".
func (c *Catalogue) TableWaitingForPlayers() string { return c.say("table.waiting_for_players", 0) }

// TableWhoGivesUp is "Who gives up? The others play on.".
func (c *Catalogue) TableWhoGivesUp() string { return c.say("table.who_gives_up", 0) }

// ThumbAlwaysRoll is "Be bolder: at such scores, always roll on with {count} dice left.".
func (c *Catalogue) ThumbAlwaysRoll(count int) string {
	return c.say("thumb.always_roll", count, c.Number(count))
}

// ThumbBank is "Bank sooner: with {count} dice left, stop at {points:n}.".
func (c *Catalogue) ThumbBank(count int, points int) string {
	return c.say("thumb.bank", count, c.Number(count), c.Number(points))
}

// ThumbBankAhead is "Protect a lead: when you are well ahead, stop at {points:n} with {count} dice left.".
func (c *Catalogue) ThumbBankAhead(count int, points int) string {
	return c.say("thumb.bank_ahead", count, c.Number(count), c.Number(points))
}

// ThumbBankBehind is "Bank sooner: even when you are behind, stop at {points:n} with {count} dice left.".
func (c *Catalogue) ThumbBankBehind(count int, points int) string {
	return c.say("thumb.bank_behind", count, c.Number(count), c.Number(points))
}

// ThumbChase is "When you are far behind, take risks: with {count} dice left, roll on until you have {points:n}.".
func (c *Catalogue) ThumbChase(count int, points int) string {
	return c.say("thumb.chase", count, c.Number(count), c.Number(points))
}

// ThumbKeepFewer is "When you roll on, keep as few dice as you can. A spare 1 or 5 is worth less than another die to throw.".
func (c *Catalogue) ThumbKeepFewer() string { return c.say("thumb.keep_fewer", 0) }

// ThumbKeepMore is "Look for a set before you choose. When you bank, take every die that scores.".
func (c *Catalogue) ThumbKeepMore() string { return c.say("thumb.keep_more", 0) }

// ThumbLastTurn is "At the end, count: bank once the other is unlikely to pass you, and on your own last turn never bank short.".
func (c *Catalogue) ThumbLastTurn() string { return c.say("thumb.last_turn", 0) }

// ThumbRollOn is "Be bolder: with {count} dice left, roll on until you have {points:n}.".
func (c *Catalogue) ThumbRollOn(count int, points int) string {
	return c.say("thumb.roll_on", count, c.Number(count), c.Number(points))
}

// TipBankOrRoll is "Bank to make these points safe, or risk them on a roll.".
func (c *Catalogue) TipBankOrRoll() string { return c.say("tip.bank_or_roll", 0) }

// TipBanked is "Banked points are safe. Race to {target:n}.".
func (c *Catalogue) TipBanked(target int) string { return c.say("tip.banked", 0, c.Number(target)) }

// TipBankedUnlessWiped is "Only four 2s can take banked points. Race to {target:n}.".
func (c *Catalogue) TipBankedUnlessWiped(target int) string {
	return c.say("tip.banked_unless_wiped", 0, c.Number(target))
}

// TipBust is "That was a bust: when nothing scores, the turn’s points go.".
func (c *Catalogue) TipBust() string { return c.say("tip.bust", 0) }

// TipCannotBank is "Tap bright dice to keep them, and roll on: you cannot bank yet.".
func (c *Catalogue) TipCannotBank() string { return c.say("tip.cannot_bank", 0) }

// TipFirstKeep is "Tap bright dice to keep them. Then roll the rest, or bank.".
func (c *Catalogue) TipFirstKeep() string { return c.say("tip.first_keep", 0) }

// TipFirstRoll is "Roll the dice. 1s, 5s and three of a kind score.".
func (c *Catalogue) TipFirstRoll() string { return c.say("tip.first_roll", 0) }

// TipHotDice is "All {hand} scored, so all {hand} came back. That is hot dice.".
func (c *Catalogue) TipHotDice(hand string) string { return c.say("tip.hot_dice", 0, hand) }

// TipKeepAll is "Every die that scores is kept here. Roll the rest, or bank.".
func (c *Catalogue) TipKeepAll() string { return c.say("tip.keep_all", 0) }

// TipKeepSome is "Keep at least one die. You need not keep all that score.".
func (c *Catalogue) TipKeepSome() string { return c.say("tip.keep_some", 0) }

// TipOnlyKeep is "There is one way to score, so it is kept for you. Roll the rest, or bank.".
func (c *Catalogue) TipOnlyKeep() string { return c.say("tip.only_keep", 0) }

// TipOvershot is "The target must be hit exactly, so too much is a bust.".
func (c *Catalogue) TipOvershot() string { return c.say("tip.overshot", 0) }

// TipThreeBusts is "Three busts running cost banked points here. Race to {target:n}.".
func (c *Catalogue) TipThreeBusts(target int) string {
	return c.say("tip.three_busts", 0, c.Number(target))
}

// TipWiped is "Four 2s in one throw take the whole score at this table.".
func (c *Catalogue) TipWiped() string { return c.say("tip.wiped", 0) }

// VerdictAllThrows is "All {count} throws have just been worked out again from the sealed seed, and every move from the rules. All agree.".
func (c *Catalogue) VerdictAllThrows(count int) string {
	return c.say("verdict.all_throws", count, c.Number(count))
}

// VerdictByTheRules is "Every move is by the rules".
func (c *Catalogue) VerdictByTheRules() string { return c.say("verdict.by_the_rules", 0) }

// VerdictFair is "The dice check out".
func (c *Catalogue) VerdictFair() string { return c.say("verdict.fair", 0) }

// VerdictSoFar is "The moves check out".
func (c *Catalogue) VerdictSoFar() string { return c.say("verdict.so_far", 0) }

// VerdictStillSealed is "Every move so far is by the rules. The throws can be checked once the seed is unsealed.".
func (c *Catalogue) VerdictStillSealed() string { return c.say("verdict.still_sealed", 0) }

// VerdictWrong is "This game does not check out".
func (c *Catalogue) VerdictWrong() string { return c.say("verdict.wrong", 0) }

// VerdictWrongAt is "Event {version:n} is not what the seed and the rules give. Download the game, and verify it to see why.".
func (c *Catalogue) VerdictWrongAt(version int) string {
	return c.say("verdict.wrong_at", 0, c.Number(version))
}

// WatchLiveGames is "Live games".
func (c *Catalogue) WatchLiveGames() string { return c.say("watch.live_games", 0) }

// WatchMoreGames is "More games".
func (c *Catalogue) WatchMoreGames() string { return c.say("watch.more_games", 0) }

// WatchNewerGames is "Newer games".
func (c *Catalogue) WatchNewerGames() string { return c.say("watch.newer_games", 0) }

// WatchNobody is "Nobody is playing just now".
func (c *Catalogue) WatchNobody() string { return c.say("watch.nobody", 0) }

// WatchRecentGames is "Recent games".
func (c *Catalogue) WatchRecentGames() string { return c.say("watch.recent_games", 0) }

// WatchStartComputers is "Start two computers playing".
func (c *Catalogue) WatchStartComputers() string { return c.say("watch.start_computers", 0) }

// WatchWatch is "Watch".
func (c *Catalogue) WatchWatch() string { return c.say("watch.watch", 0) }
