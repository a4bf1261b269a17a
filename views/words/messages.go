// Code generated from en.toml; DO NOT EDIT.

package words

import "time"

// AdviceAllSix is "all six".
func (c *Catalogue) AdviceAllSix() string { return c.say(c.numbered[0], 0) }

// AdviceBest is "{move}: {chance}".
func (c *Catalogue) AdviceBest(chance string, move string) string {
	return c.say(c.numbered[1], 0, chance, move)
}

// AdviceBetter is "{move}: {best} against {made}".
func (c *Catalogue) AdviceBetter(best string, made string, move string) string {
	return c.say(c.numbered[2], 0, best, made, move)
}

// AdviceBlunder is "A blunder on {faces}. {advice}.".
func (c *Catalogue) AdviceBlunder(advice string, faces string) string {
	return c.say(c.numbered[3], 0, advice, faces)
}

// AdviceHint is "{move}: you would win {chance} of the time.".
func (c *Catalogue) AdviceHint(chance string, move string) string {
	return c.say(c.numbered[4], 0, chance, move)
}

// AdviceKeepAndBank is "Keep {dice} and bank".
func (c *Catalogue) AdviceKeepAndBank(dice string) string { return c.say(c.numbered[5], 0, dice) }

// AdviceKeepAndRoll is "Keep {dice} and roll {rest}".
func (c *Catalogue) AdviceKeepAndRoll(dice string, rest string) string {
	return c.say(c.numbered[6], 0, dice, rest)
}

// AdviceKeepEverythingAndBank is "Keep everything and bank".
func (c *Catalogue) AdviceKeepEverythingAndBank() string { return c.say(c.numbered[7], 0) }

// AdviceKeepEverythingAndRoll is "Keep everything and roll {rest}".
func (c *Catalogue) AdviceKeepEverythingAndRoll(rest string) string {
	return c.say(c.numbered[8], 0, rest)
}

// AdviceKeepOnlyAndBank is "Keep only {dice} and bank".
func (c *Catalogue) AdviceKeepOnlyAndBank(dice string) string { return c.say(c.numbered[9], 0, dice) }

// AdviceKeepOnlyAndRoll is "Keep only {dice} and roll {rest}".
func (c *Catalogue) AdviceKeepOnlyAndRoll(dice string, rest string) string {
	return c.say(c.numbered[10], 0, dice, rest)
}

// AdviceKeepOnlySeveralAndBank is "Keep only {dice}, and bank".
func (c *Catalogue) AdviceKeepOnlySeveralAndBank(dice string) string {
	return c.say(c.numbered[11], 0, dice)
}

// AdviceKeepOnlySeveralAndRoll is "Keep only {dice}, and roll {rest}".
func (c *Catalogue) AdviceKeepOnlySeveralAndRoll(dice string, rest string) string {
	return c.say(c.numbered[12], 0, dice, rest)
}

// AdviceKeepSeveralAndBank is "Keep {dice}, and bank".
func (c *Catalogue) AdviceKeepSeveralAndBank(dice string) string {
	return c.say(c.numbered[13], 0, dice)
}

// AdviceKeepSeveralAndRoll is "Keep {dice}, and roll {rest}".
func (c *Catalogue) AdviceKeepSeveralAndRoll(dice string, rest string) string {
	return c.say(c.numbered[14], 0, dice, rest)
}

// AdviceOneOf is "one {face:n}".
func (c *Catalogue) AdviceOneOf(face int) string { return c.say(c.numbered[15], 0, c.Number(face)) }

// AdvicePending is "{progress} Ask again in a moment.".
func (c *Catalogue) AdvicePending(progress string) string { return c.say(c.numbered[16], 0, progress) }

// AdviceRoll is "Roll".
func (c *Catalogue) AdviceRoll() string { return c.say(c.numbered[17], 0) }

// AdviceSeveralOf is "{number} {face:n}s".
func (c *Catalogue) AdviceSeveralOf(face int, number string) string {
	return c.say(c.numbered[18], 0, c.Number(face), number)
}

// AlertAbout is "This device can tell you when it is your turn, when you are challenged, when your table is full and when your time is nearly out. It stays quiet while you are looking at the game.".
func (c *Catalogue) AlertAbout() string { return c.say(c.numbered[19], 0) }

// AlertDenied is "Your browser blocks notifications from this site. Allow them in its settings for the site, and come back.".
func (c *Catalogue) AlertDenied() string { return c.say(c.numbered[20], 0) }

// AlertFailed is "That did not work: this site or your browser’s push service could not be reached. Try again.".
func (c *Catalogue) AlertFailed() string { return c.say(c.numbered[21], 0) }

// AlertHeading is "Alerts".
func (c *Catalogue) AlertHeading() string { return c.say(c.numbered[22], 0) }

// AlertLittleTime is "Your turn: {time} left".
func (c *Catalogue) AlertLittleTime(time string) string { return c.say(c.numbered[23], 0, time) }

// AlertMe is "Alert me".
func (c *Catalogue) AlertMe() string { return c.say(c.numbered[24], 0) }

// AlertMeOfStart is "Alert me when it starts".
func (c *Catalogue) AlertMeOfStart() string { return c.say(c.numbered[25], 0) }

// AlertMeOfTurn is "when it is my turn".
func (c *Catalogue) AlertMeOfTurn() string { return c.say(c.numbered[26], 0) }

// AlertNeedsHttps is "Browsers allow alerts only on a secure site. They will work once whoever runs this one serves it over HTTPS.".
func (c *Catalogue) AlertNeedsHttps() string { return c.say(c.numbered[27], 0) }

// AlertNeedsInstalling is "On an iPhone or iPad, alerts need the app: tap Share, then Add to Home Screen, and switch them on in there.".
func (c *Catalogue) AlertNeedsInstalling() string { return c.say(c.numbered[28], 0) }

// AlertNeedsScript is "Alerts need JavaScript. Without it, your home page lists the games that wait for you.".
func (c *Catalogue) AlertNeedsScript() string { return c.say(c.numbered[29], 0) }

// AlertOn is "Alerts are on for this device.".
func (c *Catalogue) AlertOn() string { return c.say(c.numbered[30], 0) }

// AlertRematch is "{player:name} offers a rematch".
func (c *Catalogue) AlertRematch(player string) Text { return c.text(c.numbered[31], 0, player) }

// AlertSwitchOff is "Switch alerts off".
func (c *Catalogue) AlertSwitchOff() string { return c.say(c.numbered[32], 0) }

// AlertSwitchOn is "Switch alerts on".
func (c *Catalogue) AlertSwitchOn() string { return c.say(c.numbered[33], 0) }

// AlertTableFull is "Your game has begun".
func (c *Catalogue) AlertTableFull() string { return c.say(c.numbered[34], 0) }

// AlertUnsupported is "This browser has no alerts, or none in a private window. A recent Firefox, Chrome, Edge or Safari has them.".
func (c *Catalogue) AlertUnsupported() string { return c.say(c.numbered[35], 0) }

// AlertYouStart is "Your game has begun, and it is your turn".
func (c *Catalogue) AlertYouStart() string { return c.say(c.numbered[36], 0) }

// ClubAGuest is "Guest".
func (c *Catalogue) ClubAGuest() string { return c.say(c.numbered[37], 0) }

// ClubAbout is "For a family, an office or a pub: your own rules, a league table and a champion. Only members see it.".
func (c *Catalogue) ClubAbout() string { return c.say(c.numbered[38], 0) }

// ClubAboutClaiming is "With the owner’s consent, {player:name}’s games become yours for good.".
func (c *Catalogue) ClubAboutClaiming(player string) Text { return c.text(c.numbered[39], 0, player) }

// ClubAboutClosing is "Its members, league and records will be gone for good. The games stay with those who played them.".
func (c *Catalogue) ClubAboutClosing() string { return c.say(c.numbered[40], 0) }

// ClubAboutGuests is "A guest’s games are outside the league.".
func (c *Catalogue) ClubAboutGuests() string { return c.say(c.numbered[41], 0) }

// ClubAboutHandingOver is "{player:name} will own the club, and you will be a member like any other.".
func (c *Catalogue) ClubAboutHandingOver(player string) Text {
	return c.text(c.numbered[42], 0, player)
}

// ClubAboutJoining is "Members see your name, your games in the club and your result in the Daily. If you are listed already, you can claim that name afterwards.".
func (c *Catalogue) ClubAboutJoining() string { return c.say(c.numbered[43], 0) }

// ClubAboutLeaving is "You will need its link to come back.".
func (c *Catalogue) ClubAboutLeaving() string { return c.say(c.numbered[44], 0) }

// ClubAboutLink is "Whoever has this link can join, so send it only to your own people.".
func (c *Catalogue) ClubAboutLink() string { return c.say(c.numbered[45], 0) }

// ClubAboutRemoving is "{player:name} will be out of the club and its league. Replace the link too, if they must not come back.".
func (c *Catalogue) ClubAboutRemoving(player string) Text { return c.text(c.numbered[46], 0, player) }

// ClubAboutRemovingName is "{player:name} will be out of the club and its league. Adding the same name again brings the results back.".
func (c *Catalogue) ClubAboutRemovingName(player string) Text {
	return c.text(c.numbered[47], 0, player)
}

// ClubAboutReplacing is "The present link will stop working. Members stay members.".
func (c *Catalogue) ClubAboutReplacing() string { return c.say(c.numbered[48], 0) }

// ClubAdd is "Add".
func (c *Catalogue) ClubAdd() string { return c.say(c.numbered[49], 0) }

// ClubAddAName is "Add someone by name".
func (c *Catalogue) ClubAddAName() string { return c.say(c.numbered[50], 0) }

// ClubAddHint is "They need no device, and can claim the name later".
func (c *Catalogue) ClubAddHint() string { return c.say(c.numbered[51], 0) }

// ClubAddTheOthers is "Add or invite the others".
func (c *Catalogue) ClubAddTheOthers() string { return c.say(c.numbered[52], 0) }

// ClubAgainst is "Against".
func (c *Catalogue) ClubAgainst() string { return c.say(c.numbered[53], 0) }

// ClubAgree is "Agree".
func (c *Catalogue) ClubAgree() string { return c.say(c.numbered[54], 0) }

// ClubAllTime is "All time".
func (c *Catalogue) ClubAllTime() string { return c.say(c.numbered[55], 0) }

// ClubAlone is "It takes two".
func (c *Catalogue) ClubAlone() string { return c.say(c.numbered[56], 0) }

// ClubAtTheTable is "At the table now".
func (c *Catalogue) ClubAtTheTable() string { return c.say(c.numbered[57], 0) }

// ClubClaim is "{claimant:name} says that they are {player:name}. If you agree, the two become one member, with the games of both.".
func (c *Catalogue) ClubClaim(claimant string, player string) Text {
	return c.text(c.numbered[58], 0, claimant, player)
}

// ClubClaimWaits is "You have claimed this name. The owner has yet to answer.".
func (c *Catalogue) ClubClaimWaits() string { return c.say(c.numbered[59], 0) }

// ClubClaimsWait is "{count} members say that a name is theirs. <a>Answer them</a>.".
func (c *Catalogue) ClubClaimsWait(count int, link string) Text {
	return c.text(c.numbered[60], count, c.Number(count), link)
}

// ClubClose is "Close the club…".
func (c *Catalogue) ClubClose() string { return c.say(c.numbered[61], 0) }

// ClubEveryThrow is "Every throw".
func (c *Catalogue) ClubEveryThrow() string { return c.say(c.numbered[62], 0) }

// ClubGuest is "guest".
func (c *Catalogue) ClubGuest() string { return c.say(c.numbered[63], 0) }

// ClubHandOver is "Make owner…".
func (c *Catalogue) ClubHandOver() string { return c.say(c.numbered[64], 0) }

// ClubHeadToHead is "{player:name}, head to head".
func (c *Catalogue) ClubHeadToHead(player string) Text { return c.text(c.numbered[65], 0, player) }

// ClubInvite is "Invite by link".
func (c *Catalogue) ClubInvite() string { return c.say(c.numbered[66], 0) }

// ClubInvited is "You are invited to a club".
func (c *Catalogue) ClubInvited() string { return c.say(c.numbered[67], 0) }

// ClubItsLink is "The club’s link".
func (c *Catalogue) ClubItsLink() string { return c.say(c.numbered[68], 0) }

// ClubItsName is "The club’s name".
func (c *Catalogue) ClubItsName() string { return c.say(c.numbered[69], 0) }

// ClubJoin is "Join the club".
func (c *Catalogue) ClubJoin() string { return c.say(c.numbered[70], 0) }

// ClubLeague is "League".
func (c *Catalogue) ClubLeague() string { return c.say(c.numbered[71], 0) }

// ClubLeave is "Leave the club…".
func (c *Catalogue) ClubLeave() string { return c.say(c.numbered[72], 0) }

// ClubLinkReplaced is "The old link has ended. This is the new one.".
func (c *Catalogue) ClubLinkReplaced() string { return c.say(c.numbered[73], 0) }

// ClubLongestRun is "Wins in a row".
func (c *Catalogue) ClubLongestRun() string { return c.say(c.numbered[74], 0) }

// ClubMakeIt is "Make the club".
func (c *Catalogue) ClubMakeIt() string { return c.say(c.numbered[75], 0) }

// ClubMembers is "{count} members".
func (c *Catalogue) ClubMembers(count int) string {
	return c.say(c.numbered[76], count, c.Number(count))
}

// ClubNameAndRules is "Name and rules".
func (c *Catalogue) ClubNameAndRules() string { return c.say(c.numbered[77], 0) }

// ClubNamedAMember is "That is a member’s name, so this game counts for that member.".
func (c *Catalogue) ClubNamedAMember() string { return c.say(c.numbered[78], 0) }

// ClubNoDailyYet is "Nobody in the club has finished it yet. Be the first.".
func (c *Catalogue) ClubNoDailyYet() string { return c.say(c.numbered[79], 0) }

// ClubNoDevice is "no device".
func (c *Catalogue) ClubNoDevice() string { return c.say(c.numbered[80], 0) }

// ClubNoGamesYet is "No game has been finished in this time. Every one will count, whatever its rules.".
func (c *Catalogue) ClubNoGamesYet() string { return c.say(c.numbered[81], 0) }

// ClubOwnClaim is "Are you {player:name}? You two would become one member, with the games of both. This cannot be undone.".
func (c *Catalogue) ClubOwnClaim(player string) Text { return c.text(c.numbered[82], 0, player) }

// ClubOwnPhones is "On our own phones, or by other rules".
func (c *Catalogue) ClubOwnPhones() string { return c.say(c.numbered[83], 0) }

// ClubOwner is "owner".
func (c *Catalogue) ClubOwner() string { return c.say(c.numbered[84], 0) }

// ClubPlayed is "Played".
func (c *Catalogue) ClubPlayed() string { return c.say(c.numbered[85], 0) }

// ClubRecords is "Records".
func (c *Catalogue) ClubRecords() string { return c.say(c.numbered[86], 0) }

// ClubRemove is "Remove…".
func (c *Catalogue) ClubRemove() string { return c.say(c.numbered[87], 0) }

// ClubRename is "Rename".
func (c *Catalogue) ClubRename() string { return c.say(c.numbered[88], 0) }

// ClubReplaceLink is "Replace the link…".
func (c *Catalogue) ClubReplaceLink() string { return c.say(c.numbered[89], 0) }

// ClubStartOne is "Start a club".
func (c *Catalogue) ClubStartOne() string { return c.say(c.numbered[90], 0) }

// ClubTapForRivals is "Tap a name in the league to see theirs.".
func (c *Catalogue) ClubTapForRivals() string { return c.say(c.numbered[91], 0) }

// ClubThatIsMe is "That is me…".
func (c *Catalogue) ClubThatIsMe() string { return c.say(c.numbered[92], 0) }

// ClubToTheClub is "To the club".
func (c *Catalogue) ClubToTheClub() string { return c.say(c.numbered[93], 0) }

// ClubWhoHasSeat is "Who has seat {number:n}".
func (c *Catalogue) ClubWhoHasSeat(number int) string {
	return c.say(c.numbered[94], 0, c.Number(number))
}

// ClubWhoIsHere is "Who is here tonight?".
func (c *Catalogue) ClubWhoIsHere() string { return c.say(c.numbered[95], 0) }

// ClubWins is "Wins".
func (c *Catalogue) ClubWins() string { return c.say(c.numbered[96], 0) }

// ClubYes is "Yes, do it".
func (c *Catalogue) ClubYes() string { return c.say(c.numbered[97], 0) }

// ClubYourClubs is "Your clubs".
func (c *Catalogue) ClubYourClubs() string { return c.say(c.numbered[98], 0) }

// CodeFindIt is "Type its code: six letters, from the waiting room or the table’s menu.".
func (c *Catalogue) CodeFindIt() string { return c.say(c.numbered[99], 0) }

// CodeGo is "Go".
func (c *Catalogue) CodeGo() string { return c.say(c.numbered[100], 0) }

// CodeHeading is "Friends and the television".
func (c *Catalogue) CodeHeading() string { return c.say(c.numbered[101], 0) }

// CodeJoinATable is "Come to a table".
func (c *Catalogue) CodeJoinATable() string { return c.say(c.numbered[102], 0) }

// CodeShowATable is "Show a table on this screen".
func (c *Catalogue) CodeShowATable() string { return c.say(c.numbered[103], 0) }

// CodeShowAnother is "Show another table".
func (c *Catalogue) CodeShowAnother() string { return c.say(c.numbered[104], 0) }

// CodeShowHere is "Show the television’s view here".
func (c *Catalogue) CodeShowHere() string { return c.say(c.numbered[105], 0) }

// CodeWhere is "The table’s code. Type it at <code>{join}</code> to come in, or at <code>{tv}</code> on a television.".
func (c *Catalogue) CodeWhere(join string, tv string) Text {
	return c.text(c.numbered[106], 0, join, tv)
}

// ControlsAndSharing is "and sharing".
func (c *Catalogue) ControlsAndSharing() string { return c.say(c.numbered[107], 0) }

// ControlsBank is "Bank".
func (c *Catalogue) ControlsBank() string { return c.say(c.numbered[108], 0) }

// ControlsBankKept is "Keep and bank".
func (c *Catalogue) ControlsBankKept() string { return c.say(c.numbered[109], 0) }

// ControlsDeleteFace is "Delete the last face".
func (c *Catalogue) ControlsDeleteFace() string { return c.say(c.numbered[110], 0) }

// ControlsEnterTheRest is "Enter the rest".
func (c *Catalogue) ControlsEnterTheRest() string { return c.say(c.numbered[111], 0) }

// ControlsFaces is "The faces you threw".
func (c *Catalogue) ControlsFaces() string { return c.say(c.numbered[112], 0) }

// ControlsFacesPlaceholder is "Tap or type the faces".
func (c *Catalogue) ControlsFacesPlaceholder() string { return c.say(c.numbered[113], 0) }

// ControlsHint is "Hint".
func (c *Catalogue) ControlsHint() string { return c.say(c.numbered[114], 0) }

// ControlsKeepAll is "Keep all".
func (c *Catalogue) ControlsKeepAll() string { return c.say(c.numbered[115], 0) }

// ControlsLeaderboard is "Leaderboard".
func (c *Catalogue) ControlsLeaderboard() string { return c.say(c.numbered[116], 0) }

// ControlsNewGame is "New game".
func (c *Catalogue) ControlsNewGame() string { return c.say(c.numbered[117], 0) }

// ControlsPadKey is "A {face:n}".
func (c *Catalogue) ControlsPadKey(face int) string { return c.say(c.numbered[118], 0, c.Number(face)) }

// ControlsPassTheirTurn is "Pass their turn".
func (c *Catalogue) ControlsPassTheirTurn() string { return c.say(c.numbered[119], 0) }

// ControlsReplay is "Replay".
func (c *Catalogue) ControlsReplay() string { return c.say(c.numbered[120], 0) }

// ControlsReview is "Review".
func (c *Catalogue) ControlsReview() string { return c.say(c.numbered[121], 0) }

// ControlsReviewForPlayer is "your costliest moves".
func (c *Catalogue) ControlsReviewForPlayer() string { return c.say(c.numbered[122], 0) }

// ControlsReviewForSpectator is "luck against skill".
func (c *Catalogue) ControlsReviewForSpectator() string { return c.say(c.numbered[123], 0) }

// ControlsRollTheRest is "Roll the rest".
func (c *Catalogue) ControlsRollTheRest() string { return c.say(c.numbered[124], 0) }

// ControlsSkipAhead is "Skip ahead".
func (c *Catalogue) ControlsSkipAhead() string { return c.say(c.numbered[125], 0) }

// ControlsUndo is "Undo".
func (c *Catalogue) ControlsUndo() string { return c.say(c.numbered[126], 0) }

// ControlsYourNextThrow is "Your next throw".
func (c *Catalogue) ControlsYourNextThrow() string { return c.say(c.numbered[127], 0) }

// DailyAbout is "One attempt against Tally, the Medium computer. Everyone gets the same throws, so only the choices differ.".
func (c *Catalogue) DailyAbout() string { return c.say(c.numbered[128], 0) }

// DailyBestStreak is "Best streak".
func (c *Catalogue) DailyBestStreak() string { return c.say(c.numbered[129], 0) }

// DailyCarryOn is "Carry on with your game".
func (c *Catalogue) DailyCarryOn() string { return c.say(c.numbered[130], 0) }

// DailyDayLost is "Lost".
func (c *Catalogue) DailyDayLost() string { return c.say(c.numbered[131], 0) }

// DailyDayWon is "Won".
func (c *Catalogue) DailyDayWon() string { return c.say(c.numbered[132], 0) }

// DailyDays is "{count} days".
func (c *Catalogue) DailyDays(count int) string {
	return c.say(c.numbered[133], count, c.Number(count))
}

// DailyFinishBy is "Finish by {deadline:time}".
func (c *Catalogue) DailyFinishBy(deadline time.Time) Text {
	return c.text(c.numbered[134], 0, c.moment(deadline))
}

// DailyGame is "Game".
func (c *Catalogue) DailyGame() string { return c.say(c.numbered[135], 0) }

// DailyGaveUp is "Gave up on {score:n}".
func (c *Catalogue) DailyGaveUp(score int) string { return c.say(c.numbered[136], 0, c.Number(score)) }

// DailyHoursAndMinutes is "{hours:n}h {minutes}m".
func (c *Catalogue) DailyHoursAndMinutes(hours int, minutes string) string {
	return c.say(c.numbered[137], 0, c.Number(hours), minutes)
}

// DailyLapsed is "Not finished in time, on {score:n}".
func (c *Catalogue) DailyLapsed(score int) string { return c.say(c.numbered[138], 0, c.Number(score)) }

// DailyLeaderboard is "Leaderboard".
func (c *Catalogue) DailyLeaderboard() string { return c.say(c.numbered[139], 0) }

// DailyLosses is "losses".
func (c *Catalogue) DailyLosses() string { return c.say(c.numbered[140], 0) }

// DailyLost is "Lost on {score:n}".
func (c *Catalogue) DailyLost(score int) string { return c.say(c.numbered[141], 0, c.Number(score)) }

// DailyMinutes is "{minutes:n}m".
func (c *Catalogue) DailyMinutes(minutes int) string {
	return c.say(c.numbered[142], 0, c.Number(minutes))
}

// DailyNextGame is "Next game".
func (c *Catalogue) DailyNextGame() string { return c.say(c.numbered[143], 0) }

// DailyNextGameIn is "Next game in".
func (c *Catalogue) DailyNextGameIn() string { return c.say(c.numbered[144], 0) }

// DailyNobody is "Nobody finished this day’s game.".
func (c *Catalogue) DailyNobody() string { return c.say(c.numbered[145], 0) }

// DailyNobodyYet is "Nobody has finished yet. The top place is there for the taking.".
func (c *Catalogue) DailyNobodyYet() string { return c.say(c.numbered[146], 0) }

// DailyNumbered is "Daily #{number:n}".
func (c *Catalogue) DailyNumbered(number int) string {
	return c.say(c.numbered[147], 0, c.Number(number))
}

// DailyPlayAnotherGame is "Play another game".
func (c *Catalogue) DailyPlayAnotherGame() string { return c.say(c.numbered[148], 0) }

// DailyPlayTodaysGame is "Play today’s game".
func (c *Catalogue) DailyPlayTodaysGame() string { return c.say(c.numbered[149], 0) }

// DailyPlayer is "Player".
func (c *Catalogue) DailyPlayer() string { return c.say(c.numbered[150], 0) }

// DailyPlayers is "Players".
func (c *Catalogue) DailyPlayers() string { return c.say(c.numbered[151], 0) }

// DailyPoints is "Points".
func (c *Catalogue) DailyPoints() string { return c.say(c.numbered[152], 0) }

// DailyPreview is "One game of dice a day, with the same throws for everyone. Only your choices differ.".
func (c *Catalogue) DailyPreview() string { return c.say(c.numbered[153], 0) }

// DailyPrivateUntil is "Games can be finished until {deadline:time} and are private until then. Afterwards they can be replayed, if their players allow it.".
func (c *Catalogue) DailyPrivateUntil(deadline time.Time) Text {
	return c.text(c.numbered[154], 0, c.moment(deadline))
}

// DailyRank is "Rank".
func (c *Catalogue) DailyRank() string { return c.say(c.numbered[155], 0) }

// DailyRankOf is "{rank:n} of {players:n}".
func (c *Catalogue) DailyRankOf(players int, rank int) string {
	return c.say(c.numbered[156], 0, c.Number(players), c.Number(rank))
}

// DailyReady is "Ready".
func (c *Catalogue) DailyReady() string { return c.say(c.numbered[157], 0) }

// DailyReviewYourGame is "Review your game".
func (c *Catalogue) DailyReviewYourGame() string { return c.say(c.numbered[158], 0) }

// DailySeeTheLeaderboard is "See the leaderboard".
func (c *Catalogue) DailySeeTheLeaderboard() string { return c.say(c.numbered[159], 0) }

// DailyShareHeading is "🎲 Ten Thousand, Daily #{number:n}".
func (c *Catalogue) DailyShareHeading(number int) string {
	return c.say(c.numbered[160], 0, c.Number(number))
}

// DailyShareRank is "Rank {rank:n} of {players:n}".
func (c *Catalogue) DailyShareRank(players int, rank int) string {
	return c.say(c.numbered[161], 0, c.Number(players), c.Number(rank))
}

// DailyShareStreak is "{count} days running".
func (c *Catalogue) DailyShareStreak(count int) string {
	return c.say(c.numbered[162], count, c.Number(count))
}

// DailySpread is "How the results are spread: {bars}".
func (c *Catalogue) DailySpread(bars string) string { return c.say(c.numbered[163], 0, bars) }

// DailySpreadBar is "{count} players from {points:n} points".
func (c *Catalogue) DailySpreadBar(count int, points int) string {
	return c.say(c.numbered[164], count, c.Number(count), c.Number(points))
}

// DailyStillOpen is "Yesterday’s game is lost unless you <a>finish it</a> by {deadline:time}".
func (c *Catalogue) DailyStillOpen(deadline time.Time, link string) Text {
	return c.text(c.numbered[165], 0, c.moment(deadline), link)
}

// DailyTheDaily is "The Daily".
func (c *Catalogue) DailyTheDaily() string { return c.say(c.numbered[166], 0) }

// DailyTodaysDaily is "Today’s Daily".
func (c *Catalogue) DailyTodaysDaily() string { return c.say(c.numbered[167], 0) }

// DailyWarning is "Finish by {deadline:time} or this Daily is lost".
func (c *Catalogue) DailyWarning(deadline time.Time) Text {
	return c.text(c.numbered[168], 0, c.moment(deadline))
}

// DailyWins is "wins".
func (c *Catalogue) DailyWins() string { return c.say(c.numbered[169], 0) }

// DailyWon is "Won in {count} turns".
func (c *Catalogue) DailyWon(count int) string { return c.say(c.numbered[170], count, c.Number(count)) }

// DailyYourRank is "Your rank".
func (c *Catalogue) DailyYourRank() string { return c.say(c.numbered[171], 0) }

// DailyYourStreak is "Your streak".
func (c *Catalogue) DailyYourStreak() string { return c.say(c.numbered[172], 0) }

// DataAbout is "One file has all that is held about you, with every game. <a>What is stored, and why</a>.".
func (c *Catalogue) DataAbout(link string) Text { return c.text(c.numbered[173], 0, link) }

// DataAfterDeleting is "Thank you for playing. This browser is now a new visitor, and you are welcome any time.".
func (c *Catalogue) DataAfterDeleting() string { return c.say(c.numbered[174], 0) }

// DataClubPassesOn is "{club:name} passes to its longest-standing player and keeps its members’ names. With no other player, it closes.".
func (c *Catalogue) DataClubPassesOn(club string) Text { return c.text(c.numbered[175], 0, club) }

// DataDelete is "Delete me".
func (c *Catalogue) DataDelete() string { return c.say(c.numbered[176], 0) }

// DataDeleteAfterAsking is "Delete me…".
func (c *Catalogue) DataDeleteAfterAsking() string { return c.say(c.numbered[177], 0) }

// DataDeleteWhom is "Delete {player:name}?".
func (c *Catalogue) DataDeleteWhom(player string) Text { return c.text(c.numbered[178], 0, player) }

// DataDeleted is "You have been deleted".
func (c *Catalogue) DataDeleted() string { return c.say(c.numbered[179], 0) }

// DataDownload is "Download my data".
func (c *Catalogue) DataDownload() string { return c.say(c.numbered[180], 0) }

// DataForGood is "This cannot be undone.".
func (c *Catalogue) DataForGood() string { return c.say(c.numbered[181], 0) }

// DataHeading is "Your data".
func (c *Catalogue) DataHeading() string { return c.say(c.numbered[182], 0) }

// DataIUnderstand is "I understand that nobody can bring it back".
func (c *Catalogue) DataIUnderstand() string { return c.say(c.numbered[183], 0) }

// DataKeep is "Keep playing".
func (c *Catalogue) DataKeep() string { return c.say(c.numbered[184], 0) }

// DataNothingYet is "Nothing is stored about you yet. <a>What will be, and why</a>.".
func (c *Catalogue) DataNothingYet(link string) Text { return c.text(c.numbered[185], 0, link) }

// DataOpenGames is "You give up your {count} unfinished games.".
func (c *Catalogue) DataOpenGames(count int) string {
	return c.say(c.numbered[186], count, c.Number(count))
}

// DataWhatGoes is "Your name, face, rating, puzzles, alerts and memberships are erased, and so are the names that you typed for others. Every device is signed out.".
func (c *Catalogue) DataWhatGoes() string { return c.say(c.numbered[187], 0) }

// DataWhatStays is "Finished games stay for the others, with “{former}” in your seat.".
func (c *Catalogue) DataWhatStays(former string) string { return c.say(c.numbered[188], 0, former) }

// DateDayAndMonth is "{day} {month}".
func (c *Catalogue) DateDayAndMonth(day string, month string) string {
	return c.say(c.numbered[189], 0, day, month)
}

// DateDays is "{count} days".
func (c *Catalogue) DateDays(count int) string { return c.say(c.numbered[190], count, c.Number(count)) }

// DateFirstOfMonth is "1".
func (c *Catalogue) DateFirstOfMonth() string { return c.say(c.numbered[191], 0) }

// DateHours is "{hours:n} hr".
func (c *Catalogue) DateHours(hours int) string { return c.say(c.numbered[192], 0, c.Number(hours)) }

// DateLong is "{weekday} {day} {month} {year}".
func (c *Catalogue) DateLong(day string, month string, weekday string, year string) string {
	return c.say(c.numbered[193], 0, day, month, weekday, year)
}

// DateMinutes is "{minutes:n} min".
func (c *Catalogue) DateMinutes(minutes int) string {
	return c.say(c.numbered[194], 0, c.Number(minutes))
}

// DateMoment is "{weekday} {clock} UTC".
func (c *Catalogue) DateMoment(clock string, weekday string) string {
	return c.say(c.numbered[195], 0, clock, weekday)
}

// DateMonthAndYear is "{month} {year}".
func (c *Catalogue) DateMonthAndYear(month string, year string) string {
	return c.say(c.numbered[196], 0, month, year)
}

// DateSeconds is "{seconds:n} sec".
func (c *Catalogue) DateSeconds(seconds int) string {
	return c.say(c.numbered[197], 0, c.Number(seconds))
}

// DateShort is "{day} {month} {year}".
func (c *Catalogue) DateShort(day string, month string, year string) string {
	return c.say(c.numbered[198], 0, day, month, year)
}

// DaysEarlier is "{count} earlier turns".
func (c *Catalogue) DaysEarlier(count int) string {
	return c.say(c.numbered[199], count, c.Number(count))
}

// DaysMyGames is "My games".
func (c *Catalogue) DaysMyGames() string { return c.say(c.numbered[200], 0) }

// DaysNextGame is "Next game".
func (c *Catalogue) DaysNextGame() string { return c.say(c.numbered[201], 0) }

// DaysNoneWaits is "Nothing else to play".
func (c *Catalogue) DaysNoneWaits() string { return c.say(c.numbered[202], 0) }

// DaysSince is "Since your last move".
func (c *Catalogue) DaysSince() string { return c.say(c.numbered[203], 0) }

// DaysWaiting is "{count} wait for you".
func (c *Catalogue) DaysWaiting(count int) string {
	return c.say(c.numbered[204], count, c.Number(count))
}

// DevicesAboutOthers is "Only this browser will be you. Your private link stops working too, and you can make a new one.".
func (c *Catalogue) DevicesAboutOthers() string { return c.say(c.numbered[205], 0) }

// DevicesAboutTheOnlyOne is "This is your only device. Unless you have kept a private link, your name and games will be out of reach for good.".
func (c *Catalogue) DevicesAboutTheOnlyOne() string { return c.say(c.numbered[206], 0) }

// DevicesAboutThis is "This browser becomes a new visitor. Your other devices stay as they are.".
func (c *Catalogue) DevicesAboutThis() string { return c.say(c.numbered[207], 0) }

// DevicesAfterSigningOut is "This browser is now a new visitor. A private link makes it you again.".
func (c *Catalogue) DevicesAfterSigningOut() string { return c.say(c.numbered[208], 0) }

// DevicesBrowserOnSystem is "{browser} on {system}".
func (c *Catalogue) DevicesBrowserOnSystem(browser string, system string) string {
	return c.say(c.numbered[209], 0, browser, system)
}

// DevicesHeading is "Your devices".
func (c *Catalogue) DevicesHeading() string { return c.say(c.numbered[210], 0) }

// DevicesLastUsed is "Last used {date}".
func (c *Catalogue) DevicesLastUsed(date string) string { return c.say(c.numbered[211], 0, date) }

// DevicesOthersAreOut is "Only this device is signed in, and no private link works.".
func (c *Catalogue) DevicesOthersAreOut() string { return c.say(c.numbered[212], 0) }

// DevicesSignOut is "Sign out here".
func (c *Catalogue) DevicesSignOut() string { return c.say(c.numbered[213], 0) }

// DevicesSignOutAfterAsking is "Sign out here…".
func (c *Catalogue) DevicesSignOutAfterAsking() string { return c.say(c.numbered[214], 0) }

// DevicesSignOutOthers is "Sign out all others".
func (c *Catalogue) DevicesSignOutOthers() string { return c.say(c.numbered[215], 0) }

// DevicesSignOutOthersAfterAsking is "Sign out all others…".
func (c *Catalogue) DevicesSignOutOthersAfterAsking() string { return c.say(c.numbered[216], 0) }

// DevicesSignedOut is "Signed out".
func (c *Catalogue) DevicesSignedOut() string { return c.say(c.numbered[217], 0) }

// DevicesThis is "This device".
func (c *Catalogue) DevicesThis() string { return c.say(c.numbered[218], 0) }

// DevicesUnknown is "A browser".
func (c *Catalogue) DevicesUnknown() string { return c.say(c.numbered[219], 0) }

// EventBanked is "{player:person} banked".
func (c *Catalogue) EventBanked(player Person) Text {
	return c.text(player.pick(c.numbered[220], c.numbered[221]), 0, player.Name)
}

// EventBusted is "{player:person} busted".
func (c *Catalogue) EventBusted(player Person) Text {
	return c.text(player.pick(c.numbered[222], c.numbered[223]), 0, player.Name)
}

// EventLastTimeOut is "for the third time, and so resigned".
func (c *Catalogue) EventLastTimeOut() string { return c.say(c.numbered[224], 0) }

// EventLost is "{points:n} lost".
func (c *Catalogue) EventLost(points int) string { return c.say(c.numbered[225], 0, c.Number(points)) }

// EventMakes is "which makes {score:n}".
func (c *Catalogue) EventMakes(score int) string { return c.say(c.numbered[226], 0, c.Number(score)) }

// EventNothingToKeep is "nothing to keep".
func (c *Catalogue) EventNothingToKeep() string { return c.say(c.numbered[227], 0) }

// EventThirdBust is "the third bust running".
func (c *Catalogue) EventThirdBust() string { return c.say(c.numbered[228], 0) }

// EventWiped is "four or more 2s, so back to 0".
func (c *Catalogue) EventWiped() string { return c.say(c.numbered[229], 0) }

// ExtrasBuzz is "Vibration".
func (c *Catalogue) ExtrasBuzz() string { return c.say(c.numbered[230], 0) }

// ExtrasCheckTheDice is "Check the dice".
func (c *Catalogue) ExtrasCheckTheDice() string { return c.say(c.numbered[231], 0) }

// ExtrasCommitment is "The dice were shuffled and sealed before play, so no score or choice can sway them. This is the seal, which you can check after the game: <code>{commitment}</code>".
func (c *Catalogue) ExtrasCommitment(commitment string) Text {
	return c.text(c.numbered[232], 0, commitment)
}

// ExtrasFair is "Why the dice are fair".
func (c *Catalogue) ExtrasFair() string { return c.say(c.numbered[233], 0) }

// ExtrasFasterComputer is "Faster computer".
func (c *Catalogue) ExtrasFasterComputer() string { return c.say(c.numbered[234], 0) }

// ExtrasKeyHelp is "<kbd>1</kbd>–<kbd>6</kbd> keep, <kbd>A</kbd> keeps all, <kbd>R</kbd> rolls, <kbd>B</kbd> banks, <kbd>S</kbd> skips, <kbd>T</kbd> takes over".
func (c *Catalogue) ExtrasKeyHelp() Text { return c.text(c.numbered[235], 0) }

// ExtrasKeys is "Keys".
func (c *Catalogue) ExtrasKeys() string { return c.say(c.numbered[236], 0) }

// ExtrasMenu is "Menu".
func (c *Catalogue) ExtrasMenu() string { return c.say(c.numbered[237], 0) }

// ExtrasNameThePlayersHere is "Others at this device".
func (c *Catalogue) ExtrasNameThePlayersHere() string { return c.say(c.numbered[238], 0) }

// ExtrasNewGame is "New game".
func (c *Catalogue) ExtrasNewGame() string { return c.say(c.numbered[239], 0) }

// ExtrasNewNameFor is "New name for {player:name}".
func (c *Catalogue) ExtrasNewNameFor(player string) Text { return c.text(c.numbered[240], 0, player) }

// ExtrasReplay is "Replay".
func (c *Catalogue) ExtrasReplay() string { return c.say(c.numbered[241], 0) }

// ExtrasSave is "Save".
func (c *Catalogue) ExtrasSave() string { return c.say(c.numbered[242], 0) }

// ExtrasSeed is "Seed: <code>{seed}</code>".
func (c *Catalogue) ExtrasSeed(seed string) Text { return c.text(c.numbered[243], 0, seed) }

// ExtrasSound is "Sound".
func (c *Catalogue) ExtrasSound() string { return c.say(c.numbered[244], 0) }

// FairnessBackToTheTable is "Back to the table".
func (c *Catalogue) FairnessBackToTheTable() string { return c.say(c.numbered[245], 0) }

// FairnessBusts is "{count} busts".
func (c *Catalogue) FairnessBusts(count int) string {
	return c.say(c.numbered[246], count, c.Number(count))
}

// FairnessBustsInThrows is "The dashed line is the {each} expected of each face. {busts} in {throws}. Fair dice give {mean} on average, and usually {least} to {most}.".
func (c *Catalogue) FairnessBustsInThrows(busts string, each string, least string, mean string, most string, throws string) string {
	return c.say(c.numbered[247], 0, busts, each, least, mean, most, throws)
}

// FairnessCheckItYourself is "Check it yourself".
func (c *Catalogue) FairnessCheckItYourself() string { return c.say(c.numbered[248], 0) }

// FairnessCheckTheDice is "Check the dice".
func (c *Catalogue) FairnessCheckTheDice() string { return c.say(c.numbered[249], 0) }

// FairnessCommitment is "Commitment (SHA-256 of the seed)".
func (c *Catalogue) FairnessCommitment() string { return c.say(c.numbered[250], 0) }

// FairnessFixed is "How the dice are sealed".
func (c *Catalogue) FairnessFixed() string { return c.say(c.numbered[251], 0) }

// FairnessLimits is "It does not prove that the seed was drawn at random, or that whoever runs the server did not look at it. For that you rely on the server, whose computers are given the position and never the seed.".
func (c *Catalogue) FairnessLimits() string { return c.say(c.numbered[252], 0) }

// FairnessMethod is "When this game was made, the server drew a secret seed and published its fingerprint, the commitment. Each throw follows from the seed, the seat, the turn and the throw’s number alone.".
func (c *Catalogue) FairnessMethod() string { return c.say(c.numbered[253], 0) }

// FairnessNoThrowsYet is "No throws yet.".
func (c *Catalogue) FairnessNoThrowsYet() string { return c.say(c.numbered[254], 0) }

// FairnessProof is "If the seed matches the commitment that you saw at the start, no throw was changed afterwards: not by the score, not by your choices, and not by the computer’s level.".
func (c *Catalogue) FairnessProof() string { return c.say(c.numbered[255], 0) }

// FairnessRealDice is "This game is played with real dice. The players entered what they threw, so there is no seed to check: only the rules can be.".
func (c *Catalogue) FairnessRealDice() string { return c.say(c.numbered[256], 0) }

// FairnessSecret is "Secret until the game is over.".
func (c *Catalogue) FairnessSecret() string { return c.say(c.numbered[257], 0) }

// FairnessSecretUntil is "Secret until the day closes: {deadline:time}".
func (c *Catalogue) FairnessSecretUntil(deadline time.Time) Text {
	return c.text(c.numbered[258], 0, c.moment(deadline))
}

// FairnessSeed is "Seed".
func (c *Catalogue) FairnessSeed() string { return c.say(c.numbered[259], 0) }

// FairnessShowTheSeal is "Show the seal".
func (c *Catalogue) FairnessShowTheSeal() string { return c.say(c.numbered[260], 0) }

// FairnessSmallSample is "One game is a small sample, so uneven bars are what fair dice look like.".
func (c *Catalogue) FairnessSmallSample() string { return c.say(c.numbered[261], 0) }

// FairnessThrows is "{count} throws".
func (c *Catalogue) FairnessThrows(count int) string {
	return c.say(c.numbered[262], count, c.Number(count))
}

// FairnessTitle is "Check the dice: {players}".
func (c *Catalogue) FairnessTitle(players string) string { return c.say(c.numbered[263], 0, players) }

// FairnessVerify is "Download the game, and run <code>{command}</code> on the file. It works offline, recomputes every throw and rule, and names the first thing that is wrong.".
func (c *Catalogue) FairnessVerify(command string) Text { return c.text(c.numbered[264], 0, command) }

// FairnessWhatItDoesNot is "What it does not".
func (c *Catalogue) FairnessWhatItDoesNot() string { return c.say(c.numbered[265], 0) }

// FairnessWhatThisProves is "What this proves".
func (c *Catalogue) FairnessWhatThisProves() string { return c.say(c.numbered[266], 0) }

// FeltAllAlike is "All alike!".
func (c *Catalogue) FeltAllAlike() string { return c.say(c.numbered[267], 0) }

// FeltBust is "Bust!".
func (c *Catalogue) FeltBust() string { return c.say(c.numbered[268], 0) }

// FeltDie is "Die {position:n} shows {face:n}".
func (c *Catalogue) FeltDie(face int, position int) string {
	return c.say(c.numbered[269], 0, c.Number(face), c.Number(position))
}

// FeltExactCaption is "this turn, of exactly {needed:n} to go".
func (c *Catalogue) FeltExactCaption(needed int) string {
	return c.say(c.numbered[270], 0, c.Number(needed))
}

// FeltFirstTo is "First to {target:n}".
func (c *Catalogue) FeltFirstTo(target int) string {
	return c.say(c.numbered[271], 0, c.Number(target))
}

// FeltFirstToExactly is "Exactly {target:n} wins".
func (c *Catalogue) FeltFirstToExactly(target int) string {
	return c.say(c.numbered[272], 0, c.Number(target))
}

// FeltHotCall is "Hot dice! All {hand} come back".
func (c *Catalogue) FeltHotCall(hand string) string { return c.say(c.numbered[273], 0, hand) }

// FeltHotDice is "Hot dice!".
func (c *Catalogue) FeltHotDice() string { return c.say(c.numbered[274], 0) }

// FeltInTray is "Kept: {faces}".
func (c *Catalogue) FeltInTray(faces string) string { return c.say(c.numbered[275], 0, faces) }

// FeltKept is "Kept".
func (c *Catalogue) FeltKept() string { return c.say(c.numbered[276], 0) }

// FeltNoMoreTips is "No more tips".
func (c *Catalogue) FeltNoMoreTips() string { return c.say(c.numbered[277], 0) }

// FeltNothingKept is "Nothing kept yet".
func (c *Catalogue) FeltNothingKept() string { return c.say(c.numbered[278], 0) }

// FeltOutOfTime is "Out of time".
func (c *Catalogue) FeltOutOfTime() string { return c.say(c.numbered[279], 0) }

// FeltOvershot is "{points:n} is too many, with {room:n} to go".
func (c *Catalogue) FeltOvershot(points int, room int) string {
	return c.say(c.numbered[280], 0, c.Number(points), c.Number(room))
}

// FeltPenalty is "Bust! −{points:n}".
func (c *Catalogue) FeltPenalty(points int) string {
	return c.say(c.numbered[281], 0, c.Number(points))
}

// FeltPotCaption is "this turn, in a race to {target:n}".
func (c *Catalogue) FeltPotCaption(target int) string {
	return c.say(c.numbered[282], 0, c.Number(target))
}

// FeltRaceTo is "Race to {target:n}".
func (c *Catalogue) FeltRaceTo(target int) string { return c.say(c.numbered[283], 0, c.Number(target)) }

// FeltResigned is "Resigned".
func (c *Catalogue) FeltResigned() string { return c.say(c.numbered[284], 0) }

// FeltTheRollOff is "The roll-off".
func (c *Catalogue) FeltTheRollOff() string { return c.say(c.numbered[285], 0) }

// FeltTheThrow is "The throw: {faces}".
func (c *Catalogue) FeltTheThrow(faces string) string { return c.say(c.numbered[286], 0, faces) }

// FeltTooMuch is "Too much!".
func (c *Catalogue) FeltTooMuch() string { return c.say(c.numbered[287], 0) }

// FeltWipedOut is "Wiped out!".
func (c *Catalogue) FeltWipedOut() string { return c.say(c.numbered[288], 0) }

// FeltYourThrow is "Your throw: choose the dice to keep".
func (c *Catalogue) FeltYourThrow() string { return c.say(c.numbered[289], 0) }

// FinaleForALoss is "That is 4 for each full 1,000 of your {score:n}.".
func (c *Catalogue) FinaleForALoss(score int) string {
	return c.say(c.numbered[290], 0, c.Number(score))
}

// FinaleForASmallLoss is "A loss earns 4 for each full 1,000 that you score.".
func (c *Catalogue) FinaleForASmallLoss() string { return c.say(c.numbered[291], 0) }

// FinaleForAWin is "That is {win:n} for any win.".
func (c *Catalogue) FinaleForAWin(win int) string { return c.say(c.numbered[292], 0, c.Number(win)) }

// FinaleForAWinAndLead is "That is {win:n} for the win, and {bonus:n} for a lead of {lead:n}.".
func (c *Catalogue) FinaleForAWinAndLead(bonus int, lead int, win int) string {
	return c.say(c.numbered[293], 0, c.Number(bonus), c.Number(lead), c.Number(win))
}

// FinaleLastTurn is "Last turn".
func (c *Catalogue) FinaleLastTurn() string { return c.say(c.numbered[294], 0) }

// FinaleRankInDaily is "Your rank in Daily #{number:n}".
func (c *Catalogue) FinaleRankInDaily(number int) string {
	return c.say(c.numbered[295], 0, c.Number(number))
}

// FinaleScore is "Score".
func (c *Catalogue) FinaleScore() string { return c.say(c.numbered[296], 0) }

// FinaleSeries is "Series".
func (c *Catalogue) FinaleSeries() string { return c.say(c.numbered[297], 0) }

// FinaleShare is "🎲 {player:name} won at Ten Thousand, with {score:n}. Would you have banked?".
func (c *Catalogue) FinaleShare(player string, score int) Text {
	return c.text(c.numbered[298], 0, player, c.Number(score))
}

// FormCopied is "Copied".
func (c *Catalogue) FormCopied() string { return c.say(c.numbered[299], 0) }

// FormCopy is "Copy".
func (c *Catalogue) FormCopy() string { return c.say(c.numbered[300], 0) }

// FormCopyByHand is "Selected: copy it from here".
func (c *Catalogue) FormCopyByHand() string { return c.say(c.numbered[301], 0) }

// FormQrCode is "The link as a QR code".
func (c *Catalogue) FormQrCode() string { return c.say(c.numbered[302], 0) }

// FormSave is "Save".
func (c *Catalogue) FormSave() string { return c.say(c.numbered[303], 0) }

// FormSaved is "Saved".
func (c *Catalogue) FormSaved() string { return c.say(c.numbered[304], 0) }

// FormSelected is "Selected".
func (c *Catalogue) FormSelected() string { return c.say(c.numbered[305], 0) }

// FormShare is "Share".
func (c *Catalogue) FormShare() string { return c.say(c.numbered[306], 0) }

// FormTextToShare is "The text to share".
func (c *Catalogue) FormTextToShare() string { return c.say(c.numbered[307], 0) }

// FormYourName is "Your name".
func (c *Catalogue) FormYourName() string { return c.say(c.numbered[308], 0) }

// GamesChallenge is "Challenge".
func (c *Catalogue) GamesChallenge() string { return c.say(c.numbered[309], 0) }

// GamesFinished is "Finished".
func (c *Catalogue) GamesFinished() string { return c.say(c.numbered[310], 0) }

// GamesLeft is "{time} left".
func (c *Catalogue) GamesLeft(time string) string { return c.say(c.numbered[311], 0, time) }

// GamesLive is "Live".
func (c *Catalogue) GamesLive() string { return c.say(c.numbered[312], 0) }

// GamesLost is "Lost +{points:n}".
func (c *Catalogue) GamesLost(points int) string { return c.say(c.numbered[313], 0, c.Number(points)) }

// GamesMoreSeats is "and {count} more".
func (c *Catalogue) GamesMoreSeats(count int) string {
	return c.say(c.numbered[314], count, c.Number(count))
}

// GamesNoResult is "No result".
func (c *Catalogue) GamesNoResult() string { return c.say(c.numbered[315], 0) }

// GamesNotAccepted is "Not accepted".
func (c *Catalogue) GamesNotAccepted() string { return c.say(c.numbered[316], 0) }

// GamesPlaying is "Playing".
func (c *Catalogue) GamesPlaying() string { return c.say(c.numbered[317], 0) }

// GamesRematch is "Rematch?".
func (c *Catalogue) GamesRematch() string { return c.say(c.numbered[318], 0) }

// GamesWaiting is "Waiting".
func (c *Catalogue) GamesWaiting() string { return c.say(c.numbered[319], 0) }

// GamesWon is "Won +{points:n}".
func (c *Catalogue) GamesWon(points int) string { return c.say(c.numbered[320], 0, c.Number(points)) }

// GamesYourTurn is "Your turn".
func (c *Catalogue) GamesYourTurn() string { return c.say(c.numbered[321], 0) }

// HomeAbout is "Six dice, a race to 10,000, and your nerve. Free, with no account.".
func (c *Catalogue) HomeAbout() string { return c.say(c.numbered[322], 0) }

// HomeAboutDaily is "One game a day, with the same throws for everyone.".
func (c *Catalogue) HomeAboutDaily() string { return c.say(c.numbered[323], 0) }

// HomeAboutFriends is "Up to eight, from one link or round one phone, by your own house rules.".
func (c *Catalogue) HomeAboutFriends() string { return c.say(c.numbered[324], 0) }

// HomeCoach is "A coach knows the exact odds of every throw. Or ask: <a>should I roll?</a>".
func (c *Catalogue) HomeCoach(link string) Text { return c.text(c.numbered[325], 0, link) }

// HomeDailyRank is "Your rank today is {rank:n}, with {count} points.".
func (c *Catalogue) HomeDailyRank(count int, rank int) string {
	return c.say(c.numbered[326], count, c.Number(count), c.Number(rank))
}

// HomeGetBetter is "Get better".
func (c *Catalogue) HomeGetBetter() string { return c.say(c.numbered[327], 0) }

// HomeHeadline is "Bank it, or roll again?".
func (c *Catalogue) HomeHeadline() string { return c.say(c.numbered[328], 0) }

// HomeHowToPlay is "How to play".
func (c *Catalogue) HomeHowToPlay() string { return c.say(c.numbered[329], 0) }

// HomeLiveNow is "Live now".
func (c *Catalogue) HomeLiveNow() string { return c.say(c.numbered[330], 0) }

// HomeMissed is "While you were away".
func (c *Catalogue) HomeMissed() string { return c.say(c.numbered[331], 0) }

// HomeNews is "Something new waits for you. Show it".
func (c *Catalogue) HomeNews() string { return c.say(c.numbered[332], 0) }

// HomePlayNow is "Play now".
func (c *Catalogue) HomePlayNow() string { return c.say(c.numbered[333], 0) }

// HomePlayNowNote is "against the computer, {opponent}".
func (c *Catalogue) HomePlayNowNote(opponent string) string {
	return c.say(c.numbered[334], 0, opponent)
}

// HomePlayWithFriends is "Play with friends".
func (c *Catalogue) HomePlayWithFriends() string { return c.say(c.numbered[335], 0) }

// HomePractiseWithACoach is "Practise with a coach".
func (c *Catalogue) HomePractiseWithACoach() string { return c.say(c.numbered[336], 0) }

// HomeSetUpATable is "Set up a table".
func (c *Catalogue) HomeSetUpATable() string { return c.say(c.numbered[337], 0) }

// HomeStreak is "Your streak is {count} days.".
func (c *Catalogue) HomeStreak(count int) string {
	return c.say(c.numbered[338], count, c.Number(count))
}

// HomeTheDaily is "The Daily".
func (c *Catalogue) HomeTheDaily() string { return c.say(c.numbered[339], 0) }

// HomeWatchAGame is "Watch a game".
func (c *Catalogue) HomeWatchAGame() string { return c.say(c.numbered[340], 0) }

// HomeYourGames is "Your games".
func (c *Catalogue) HomeYourGames() string { return c.say(c.numbered[341], 0) }

// HomeYourTurn is "Your turn".
func (c *Catalogue) HomeYourTurn() string { return c.say(c.numbered[342], 0) }

// LanguageLocale is "en_GB".
func (c *Catalogue) LanguageLocale() string { return c.say(c.numbered[343], 0) }

// LanguageName is "English".
func (c *Catalogue) LanguageName() string { return c.say(c.numbered[344], 0) }

// LanguagePreset is "standard".
func (c *Catalogue) LanguagePreset() string { return c.say(c.numbered[345], 0) }

// LanguageSwitch is "Language".
func (c *Catalogue) LanguageSwitch() string { return c.say(c.numbered[346], 0) }

// LeadersAboutStrongest is "Established players with a rated game in the last 30 days. A Daily counts once its day has closed.".
func (c *Catalogue) LeadersAboutStrongest() string { return c.say(c.numbered[347], 0) }

// LeadersAboutWeek is "From games under a preset, with the site’s dice and no coach. It starts again at {moment:time}.".
func (c *Catalogue) LeadersAboutWeek(moment time.Time) Text {
	return c.text(c.numbered[348], 0, c.moment(moment))
}

// LeadersHeading is "Leaders".
func (c *Catalogue) LeadersHeading() string { return c.say(c.numbered[349], 0) }

// LeadersHonour is "Moves can be copied from the odds page, so these boards rest on honour. To stay off them, switch off “Show me to others” in <a>your settings</a>.".
func (c *Catalogue) LeadersHonour(link string) Text { return c.text(c.numbered[350], 0, link) }

// LeadersNobodyEstablished is "Nobody has an established rating yet. It takes about ten games.".
func (c *Catalogue) LeadersNobodyEstablished() string { return c.say(c.numbered[351], 0) }

// LeadersNobodyThisWeek is "Nobody has result points yet this week. One win puts you at the top.".
func (c *Catalogue) LeadersNobodyThisWeek() string { return c.say(c.numbered[352], 0) }

// LeadersRank is "Rank".
func (c *Catalogue) LeadersRank() string { return c.say(c.numbered[353], 0) }

// LeadersStrongest is "The strongest".
func (c *Catalogue) LeadersStrongest() string { return c.say(c.numbered[354], 0) }

// LeadersThisWeek is "This week".
func (c *Catalogue) LeadersThisWeek() string { return c.say(c.numbered[355], 0) }

// LearnAbout is "Puzzles, exact odds and a strategy sheet for Ten Thousand, Farkle and Zilch.".
func (c *Catalogue) LearnAbout() string { return c.say(c.numbered[356], 0) }

// LearnAboutCoach is "A game with hints".
func (c *Catalogue) LearnAboutCoach() string { return c.say(c.numbered[357], 0) }

// LearnAboutMistakes is "Throws from your games where you gave up the most. Any that you miss come back tomorrow.".
func (c *Catalogue) LearnAboutMistakes() string { return c.say(c.numbered[358], 0) }

// LearnAboutOdds is "Any throw, under your rules".
func (c *Catalogue) LearnAboutOdds() string { return c.say(c.numbered[359], 0) }

// LearnAboutRules is "The rules, in five pictures".
func (c *Catalogue) LearnAboutRules() string { return c.say(c.numbered[360], 0) }

// LearnAboutRun is "How many can you get right before your third miss?".
func (c *Catalogue) LearnAboutRun() string { return c.say(c.numbered[361], 0) }

// LearnAboutStrategy is "When to bank, on one sheet".
func (c *Catalogue) LearnAboutStrategy() string { return c.say(c.numbered[362], 0) }

// LearnGoOn is "Go on from {score:n}".
func (c *Catalogue) LearnGoOn(score int) string { return c.say(c.numbered[363], 0, c.Number(score)) }

// LearnGrowHarder is "They grow harder as you get them right".
func (c *Catalogue) LearnGrowHarder() string { return c.say(c.numbered[364], 0) }

// LearnItsRules is "Its rules: {rules}".
func (c *Catalogue) LearnItsRules(rules string) string { return c.say(c.numbered[365], 0, rules) }

// LearnMistakes is "Your own mistakes".
func (c *Catalogue) LearnMistakes() string { return c.say(c.numbered[366], 0) }

// LearnNoMistakes is "None is waiting. The costliest moves of your standard games come back here as puzzles.".
func (c *Catalogue) LearnNoMistakes() string { return c.say(c.numbered[367], 0) }

// LearnProgress is "Level {level:n} of {levels:n} · {solved:n} of {answered:n} right".
func (c *Catalogue) LearnProgress(answered int, level int, levels int, solved int) string {
	return c.say(c.numbered[368], 0, c.Number(answered), c.Number(level), c.Number(levels), c.Number(solved))
}

// LearnQuestion is "What would you keep?".
func (c *Catalogue) LearnQuestion() string { return c.say(c.numbered[369], 0) }

// LearnRun is "A run".
func (c *Catalogue) LearnRun() string { return c.say(c.numbered[370], 0) }

// LearnSolve is "Solve a puzzle".
func (c *Catalogue) LearnSolve() string { return c.say(c.numbered[371], 0) }

// LearnStartRun is "Start a run".
func (c *Catalogue) LearnStartRun() string { return c.say(c.numbered[372], 0) }

// LearnTryMistakes is "Try {count} again".
func (c *Catalogue) LearnTryMistakes(count int) string {
	return c.say(c.numbered[373], count, c.Number(count))
}

// LinkAPrivateLink is "A private link".
func (c *Catalogue) LinkAPrivateLink() string { return c.say(c.numbered[374], 0) }

// LinkAbout is "Open it on your other device, or scan it. Whoever has this link can become you, so send it to nobody else.".
func (c *Catalogue) LinkAbout() string { return c.say(c.numbered[375], 0) }

// LinkDone is "Done".
func (c *Catalogue) LinkDone() string { return c.say(c.numbered[376], 0) }

// LinkGamesAtRisk is "This browser plays as {player:name} so far. That player’s {count} games will be out of reach from here, unless you keep a private link.".
func (c *Catalogue) LinkGamesAtRisk(count int, player string) Text {
	return c.text(c.numbered[377], count, c.Number(count), player)
}

// LinkKeep is "Keep a way back first".
func (c *Catalogue) LinkKeep() string { return c.say(c.numbered[378], 0) }

// LinkKeepNote is "This ends any link that you made before".
func (c *Catalogue) LinkKeepNote() string { return c.say(c.numbered[379], 0) }

// LinkLoopback is "Only this computer can open the link so far. To use it on another device on your network, start the server with <code>{flag}</code> and reload this page.".
func (c *Catalogue) LinkLoopback(flag string) Text { return c.text(c.numbered[380], 0, flag) }

// LinkNameAtRisk is "This browser plays as {player:name} so far. That name and its settings will be out of reach from here, unless you keep a private link.".
func (c *Catalogue) LinkNameAtRisk(player string) Text { return c.text(c.numbered[381], 0, player) }

// LinkNoLeaveIt is "No, leave it".
func (c *Catalogue) LinkNoLeaveIt() string { return c.say(c.numbered[382], 0) }

// LinkPlayAs is "Play as {player:name} here?".
func (c *Catalogue) LinkPlayAs(player string) Text { return c.text(c.numbered[383], 0, player) }

// LinkSaveFirst is "Save this private link before you go on. It cannot be shown again, and whoever has it can become {player:name}.".
func (c *Catalogue) LinkSaveFirst(player string) Text { return c.text(c.numbered[384], 0, player) }

// LinkShownOnce is "It is not stored in a form that can be shown again. Keep it somewhere safe, or make a new one when you need it.".
func (c *Catalogue) LinkShownOnce() string { return c.say(c.numbered[385], 0) }

// LinkThePrivateLink is "The private link".
func (c *Catalogue) LinkThePrivateLink() string { return c.say(c.numbered[386], 0) }

// LinkWayBack is "Your way back to {player:name}".
func (c *Catalogue) LinkWayBack(player string) Text { return c.text(c.numbered[387], 0, player) }

// LinkWillHave is "This browser will have {player:name}’s name, games and figures.".
func (c *Catalogue) LinkWillHave(player string) Text { return c.text(c.numbered[388], 0, player) }

// LinkYesThatIsMe is "Yes, that is me".
func (c *Catalogue) LinkYesThatIsMe() string { return c.say(c.numbered[389], 0) }

// LinkYourPrivateLink is "Your private link".
func (c *Catalogue) LinkYourPrivateLink() string { return c.say(c.numbered[390], 0) }

// ListAnd is "{first} and {last}".
func (c *Catalogue) ListAnd(first string, last string) string {
	return c.say(c.numbered[391], 0, first, last)
}

// ListMore is "{first}, {next}".
func (c *Catalogue) ListMore(first string, next string) string {
	return c.say(c.numbered[392], 0, first, next)
}

// ListOr is "{first} or {last}".
func (c *Catalogue) ListOr(first string, last string) string {
	return c.say(c.numbered[393], 0, first, last)
}

// LobbyAcceptTheRematch is "Accept the rematch".
func (c *Catalogue) LobbyAcceptTheRematch() string { return c.say(c.numbered[394], 0) }

// LobbyAtAnotherDevice is "shares a device".
func (c *Catalogue) LobbyAtAnotherDevice() string { return c.say(c.numbered[395], 0) }

// LobbyAtThisDevice is "at this device".
func (c *Catalogue) LobbyAtThisDevice() string { return c.say(c.numbered[396], 0) }

// LobbyCloseAfterAsking is "Close the table…".
func (c *Catalogue) LobbyCloseAfterAsking() string { return c.say(c.numbered[397], 0) }

// LobbyCloseTheTable is "Close the table".
func (c *Catalogue) LobbyCloseTheTable() string { return c.say(c.numbered[398], 0) }

// LobbyComputer is "computer".
func (c *Catalogue) LobbyComputer() string { return c.say(c.numbered[399], 0) }

// LobbyDeclined is "declined".
func (c *Catalogue) LobbyDeclined() string { return c.say(c.numbered[400], 0) }

// LobbyGuestsSeated is "{count} guests have taken a seat. Close the table on them?".
func (c *Catalogue) LobbyGuestsSeated(count int) string {
	return c.say(c.numbered[401], count, c.Number(count))
}

// LobbyHost is "host".
func (c *Catalogue) LobbyHost() string { return c.say(c.numbered[402], 0) }

// LobbyInviteYourFriends is "Invite your friends".
func (c *Catalogue) LobbyInviteYourFriends() string { return c.say(c.numbered[403], 0) }

// LobbyInvited is "has yet to accept".
func (c *Catalogue) LobbyInvited() string { return c.say(c.numbered[404], 0) }

// LobbyLeave is "Leave".
func (c *Catalogue) LobbyLeave() string { return c.say(c.numbered[405], 0) }

// LobbyLink is "The link to this table".
func (c *Catalogue) LobbyLink() string { return c.say(c.numbered[406], 0) }

// LobbyLoopback is "Only this computer can open the link so far. To let in friends on your network, start the server with <code>{flag}</code> and come back here.".
func (c *Catalogue) LobbyLoopback(flag string) Text { return c.text(c.numbered[407], 0, flag) }

// LobbySendTheLink is "Send the link, or let them scan it. Whoever comes once the seats are full can watch.".
func (c *Catalogue) LobbySendTheLink() string { return c.say(c.numbered[408], 0) }

// LobbyStartWithoutTheRest is "Start without the rest".
func (c *Catalogue) LobbyStartWithoutTheRest() string { return c.say(c.numbered[409], 0) }

// LobbyTakeASeat is "Take a seat".
func (c *Catalogue) LobbyTakeASeat() string { return c.say(c.numbered[410], 0) }

// LobbyTheTableIsSet is "The table is set".
func (c *Catalogue) LobbyTheTableIsSet() string { return c.say(c.numbered[411], 0) }

// LobbyWaitingFor is "Waiting for {count} more players".
func (c *Catalogue) LobbyWaitingFor(count int) string {
	return c.say(c.numbered[412], count, c.Number(count))
}

// LobbyYesCloseIt is "Yes, close it".
func (c *Catalogue) LobbyYesCloseIt() string { return c.say(c.numbered[413], 0) }

// LobbyYou is "you".
func (c *Catalogue) LobbyYou() string { return c.say(c.numbered[414], 0) }

// LogAllAlike is "all alike".
func (c *Catalogue) LogAllAlike() string { return c.say(c.numbered[415], 0) }

// LogBust is "bust".
func (c *Catalogue) LogBust() string { return c.say(c.numbered[416], 0) }

// LogBustOn is "bust on {points:n}".
func (c *Catalogue) LogBustOn(points int) string { return c.say(c.numbered[417], 0, c.Number(points)) }

// LogFreePenalty is "third bust".
func (c *Catalogue) LogFreePenalty() string { return c.say(c.numbered[418], 0) }

// LogPenalty is "third bust, −{points:n}".
func (c *Catalogue) LogPenalty(points int) string { return c.say(c.numbered[419], 0, c.Number(points)) }

// LogResigned is "resigned".
func (c *Catalogue) LogResigned() string { return c.say(c.numbered[420], 0) }

// LogTakenOver is "+{points:n}, from {taken:n}".
func (c *Catalogue) LogTakenOver(points int, taken int) string {
	return c.say(c.numbered[421], 0, c.Number(points), c.Number(taken))
}

// LogTimedOut is "out of time".
func (c *Catalogue) LogTimedOut() string { return c.say(c.numbered[422], 0) }

// LogWiped is "wiped out".
func (c *Catalogue) LogWiped() string { return c.say(c.numbered[423], 0) }

// MarksClock is "{seconds:n} s a move".
func (c *Catalogue) MarksClock(seconds int) string {
	return c.say(c.numbered[424], 0, c.Number(seconds))
}

// MarksClockButFirst is "{seconds:n} s a move, {minutes:n} minutes for the first".
func (c *Catalogue) MarksClockButFirst(minutes int, seconds int) string {
	return c.say(c.numbered[425], 0, c.Number(minutes), c.Number(seconds))
}

// MarksDaily is "Daily, {date}".
func (c *Catalogue) MarksDaily(date string) string { return c.say(c.numbered[426], 0, date) }

// MarksDays is "{count} days a move".
func (c *Catalogue) MarksDays(count int) string {
	return c.say(c.numbered[427], count, c.Number(count))
}

// MarksHardEstimates is "Hard plays by an estimate here".
func (c *Catalogue) MarksHardEstimates() string { return c.say(c.numbered[428], 0) }

// MarksMorePlayers is "{first:name} and {count} others".
func (c *Catalogue) MarksMorePlayers(count int, first string) Text {
	return c.text(c.numbered[429], count, c.Number(count), first)
}

// MarksNoExactOdds is "No exact odds by these rules".
func (c *Catalogue) MarksNoExactOdds() string { return c.say(c.numbered[430], 0) }

// MarksPracticeWithACoach is "Practice with a coach".
func (c *Catalogue) MarksPracticeWithACoach() string { return c.say(c.numbered[431], 0) }

// MarksRealDice is "Real dice".
func (c *Catalogue) MarksRealDice() string { return c.say(c.numbered[432], 0) }

// MarksScorepad is "Scorepad".
func (c *Catalogue) MarksScorepad() string { return c.say(c.numbered[433], 0) }

// MarksSeries is "Series {wins}".
func (c *Catalogue) MarksSeries(wins string) string { return c.say(c.numbered[434], 0, wins) }

// MarksThreePlayers is "{first:name} v {second:name} v {third:name}".
func (c *Catalogue) MarksThreePlayers(first string, second string, third string) Text {
	return c.text(c.numbered[435], 0, first, second, third)
}

// MarksTwoPlayers is "{first:name} v {second:name}".
func (c *Catalogue) MarksTwoPlayers(first string, second string) Text {
	return c.text(c.numbered[436], 0, first, second)
}

// MeetAboutBlock is "You will not be paired with {player:name}, nor get their challenges or see their reactions.".
func (c *Catalogue) MeetAboutBlock(player string) Text { return c.text(c.numbered[437], 0, player) }

// MeetAccept is "Accept".
func (c *Catalogue) MeetAccept() string { return c.say(c.numbered[438], 0) }

// MeetAcceptFrom is "Accept the challenge from {player:name}".
func (c *Catalogue) MeetAcceptFrom(player string) Text { return c.text(c.numbered[439], 0, player) }

// MeetAcceptTheChallenge is "Accept the challenge".
func (c *Catalogue) MeetAcceptTheChallenge() string { return c.say(c.numbered[440], 0) }

// MeetAnotherNote is "Find another opponent".
func (c *Catalogue) MeetAnotherNote() string { return c.say(c.numbered[441], 0) }

// MeetBlock is "Block".
func (c *Catalogue) MeetBlock() string { return c.say(c.numbered[442], 0) }

// MeetBlockAfterAsking is "Block this player…".
func (c *Catalogue) MeetBlockAfterAsking() string { return c.say(c.numbered[443], 0) }

// MeetBlocked is "You have blocked this player.".
func (c *Catalogue) MeetBlocked() string { return c.say(c.numbered[444], 0) }

// MeetBlockedPlayers is "Blocked players".
func (c *Catalogue) MeetBlockedPlayers() string { return c.say(c.numbered[445], 0) }

// MeetCalledOff is "Called off".
func (c *Catalogue) MeetCalledOff() string { return c.say(c.numbered[446], 0) }

// MeetCancel is "Cancel".
func (c *Catalogue) MeetCancel() string { return c.say(c.numbered[447], 0) }

// MeetChallenge is "Challenge".
func (c *Catalogue) MeetChallenge() string { return c.say(c.numbered[448], 0) }

// MeetChallengePlayer is "Challenge {player:name}".
func (c *Catalogue) MeetChallengePlayer(player string) Text {
	return c.text(c.numbered[449], 0, player)
}

// MeetChallengedBy is "{player:name} challenges you".
func (c *Catalogue) MeetChallengedBy(player string) Text { return c.text(c.numbered[450], 0, player) }

// MeetChallenges is "{count} challenges for you".
func (c *Catalogue) MeetChallenges(count int) string {
	return c.say(c.numbered[451], count, c.Number(count))
}

// MeetDecline is "Decline".
func (c *Catalogue) MeetDecline() string { return c.say(c.numbered[452], 0) }

// MeetDeclineFrom is "Decline the challenge from {player:name}".
func (c *Catalogue) MeetDeclineFrom(player string) Text { return c.text(c.numbered[453], 0, player) }

// MeetDeclined is "{player:name} declined".
func (c *Catalogue) MeetDeclined(player string) Text { return c.text(c.numbered[454], 0, player) }

// MeetFreeSeats is "{count} free seats".
func (c *Catalogue) MeetFreeSeats(count int) string {
	return c.say(c.numbered[455], count, c.Number(count))
}

// MeetInTheQueue is "In the queue".
func (c *Catalogue) MeetInTheQueue() string { return c.say(c.numbered[456], 0) }

// MeetJoin is "Join".
func (c *Catalogue) MeetJoin() string { return c.say(c.numbered[457], 0) }

// MeetJoinTableOf is "Join {player:name}".
func (c *Catalogue) MeetJoinTableOf(player string) Text { return c.text(c.numbered[458], 0, player) }

// MeetLeftAtOnce is "{who:person} left at the start, so this counts for nobody".
func (c *Catalogue) MeetLeftAtOnce(who Person) Text {
	return c.text(who.pick(c.numbered[459], c.numbered[460]), 0, who.Name)
}

// MeetLive is "Live, {seconds:n} s a move".
func (c *Catalogue) MeetLive(seconds int) string { return c.say(c.numbered[461], 0, c.Number(seconds)) }

// MeetLooking is "Looking for an opponent".
func (c *Catalogue) MeetLooking() string { return c.say(c.numbered[462], 0) }

// MeetNeverMoved is "{who:person} never moved, so this counts for nobody".
func (c *Catalogue) MeetNeverMoved(who Person) Text {
	return c.text(who.pick(c.numbered[463], c.numbered[464]), 0, who.Name)
}

// MeetNewOpponent is "New opponent".
func (c *Catalogue) MeetNewOpponent() string { return c.say(c.numbered[465], 0) }

// MeetNoClock is "No clock".
func (c *Catalogue) MeetNoClock() string { return c.say(c.numbered[466], 0) }

// MeetNobodyPlaying is "Nobody else is playing right now. You will meet the next person who asks.".
func (c *Catalogue) MeetNobodyPlaying() string { return c.say(c.numbered[467], 0) }

// MeetOpenTables is "Open tables".
func (c *Catalogue) MeetOpenTables() string { return c.say(c.numbered[468], 0) }

// MeetOpenToAnyone is "Open to anyone".
func (c *Catalogue) MeetOpenToAnyone() string { return c.say(c.numbered[469], 0) }

// MeetOpenToAnyoneHint is "Strangers see the table on the home page, and can take a free seat".
func (c *Catalogue) MeetOpenToAnyoneHint() string { return c.say(c.numbered[470], 0) }

// MeetPlayAPerson is "Play a person".
func (c *Catalogue) MeetPlayAPerson() string { return c.say(c.numbered[471], 0) }

// MeetPlayAPersonNote is "a stranger, with {seconds:n} s a move".
func (c *Catalogue) MeetPlayAPersonNote(seconds int) string {
	return c.say(c.numbered[472], 0, c.Number(seconds))
}

// MeetPlayComputer is "Play {computer} meanwhile".
func (c *Catalogue) MeetPlayComputer(computer string) string {
	return c.say(c.numbered[473], 0, computer)
}

// MeetPlayComputerNote is "A computer. You stay in the queue.".
func (c *Catalogue) MeetPlayComputerNote() string { return c.say(c.numbered[474], 0) }

// MeetPlaying is "{count} other people are playing right now.".
func (c *Catalogue) MeetPlaying(count int) string {
	return c.say(c.numbered[475], count, c.Number(count))
}

// MeetSomeoneWaits is "someone is waiting, {seconds:n} s a move".
func (c *Catalogue) MeetSomeoneWaits(seconds int) string {
	return c.say(c.numbered[476], 0, c.Number(seconds))
}

// MeetUnblock is "Unblock".
func (c *Catalogue) MeetUnblock() string { return c.say(c.numbered[477], 0) }

// MeetWaitingForAnswer is "Waiting for an answer".
func (c *Catalogue) MeetWaitingForAnswer() string { return c.say(c.numbered[478], 0) }

// MeetWaitsOnTheirHome is "The challenge waits on their home page. You need not stay here.".
func (c *Catalogue) MeetWaitsOnTheirHome() string { return c.say(c.numbered[479], 0) }

// NameFormer is "A former player".
func (c *Catalogue) NameFormer() string { return c.say(c.numbered[480], 0) }

// NameGenerated is "{temper} {animal}".
func (c *Catalogue) NameGenerated(animal string, temper string) string {
	return c.say(c.numbered[481], 0, animal, temper)
}

// NameLocal is "Player {number:n}".
func (c *Catalogue) NameLocal(number int) string { return c.say(c.numbered[482], 0, c.Number(number)) }

// NameNumberOfPlayer is "Player #{tag}".
func (c *Catalogue) NameNumberOfPlayer(tag string) string { return c.say(c.numbered[483], 0, tag) }

// NameNumbered is "{level} {number:n}".
func (c *Catalogue) NameNumbered(level string, number int) string {
	return c.say(c.numbered[484], 0, level, c.Number(number))
}

// NameOfAClub is "A club".
func (c *Catalogue) NameOfAClub() string { return c.say(c.numbered[485], 0) }

// NameOfAPerson is "{name} (person)".
func (c *Catalogue) NameOfAPerson(name string) string { return c.say(c.numbered[486], 0, name) }

// NameOpenSeat is "Open seat".
func (c *Catalogue) NameOpenSeat() string { return c.say(c.numbered[487], 0) }

// NameTagged is "{name} #{tag}".
func (c *Catalogue) NameTagged(name string, tag string) string {
	return c.say(c.numbered[488], 0, name, tag)
}

// NameWithLevel is "{character} ({level})".
func (c *Catalogue) NameWithLevel(character string, level string) string {
	return c.say(c.numbered[489], 0, character, level)
}

// NameWordsForComputer is "computer bot robot cpu".
func (c *Catalogue) NameWordsForComputer() string { return c.say(c.numbered[490], 0) }

// OddsAbout is "The exact chance of winning a game of two, with best play on both sides.".
func (c *Catalogue) OddsAbout() string { return c.say(c.numbered[491], 0) }

// OddsAsGoodAsOver is "As good as over".
func (c *Catalogue) OddsAsGoodAsOver() string { return c.say(c.numbered[492], 0) }

// OddsBank is "Bank {points:n}".
func (c *Catalogue) OddsBank(points int) string { return c.say(c.numbered[493], 0, c.Number(points)) }

// OddsBankFrom is "At these scores, bank from".
func (c *Catalogue) OddsBankFrom() string { return c.say(c.numbered[494], 0) }

// OddsDiceLeft is "{count} dice left".
func (c *Catalogue) OddsDiceLeft(count int) string {
	return c.say(c.numbered[495], count, c.Number(count))
}

// OddsHopelessTurn is "They have {score:n}, so this is your last turn, and it has to bank {needed:n}. Is their score right?".
func (c *Catalogue) OddsHopelessTurn(needed int, score int) string {
	return c.say(c.numbered[496], 0, c.Number(needed), c.Number(score))
}

// OddsIDid is "I did".
func (c *Catalogue) OddsIDid() string { return c.say(c.numbered[497], 0) }

// OddsIfProved is "Banking needs a 1 or a 5 that scores on its own in your latest keep.".
func (c *Catalogue) OddsIfProved() string { return c.say(c.numbered[498], 0) }

// OddsLastTurn is "They have {score:n}, so this is your last turn, and it has to bank {needed:n}.".
func (c *Catalogue) OddsLastTurn(needed int, score int) string {
	return c.say(c.numbered[499], 0, c.Number(needed), c.Number(score))
}

// OddsLeftToRoll is "Left to roll".
func (c *Catalogue) OddsLeftToRoll() string { return c.say(c.numbered[500], 0) }

// OddsMyScore is "My score".
func (c *Catalogue) OddsMyScore() string { return c.say(c.numbered[501], 0) }

// OddsNever is "never".
func (c *Catalogue) OddsNever() string { return c.say(c.numbered[502], 0) }

// OddsNoExactOdds is "No exact odds".
func (c *Catalogue) OddsNoExactOdds() string { return c.say(c.numbered[503], 0) }

// OddsNoGuess is "A figure that left the rule out would mislead, so none is given.".
func (c *Catalogue) OddsNoGuess() string { return c.say(c.numbered[504], 0) }

// OddsNotAllowed is "not allowed".
func (c *Catalogue) OddsNotAllowed() string { return c.say(c.numbered[505], 0) }

// OddsNothingToKeep is "Nothing in that throw can be kept.".
func (c *Catalogue) OddsNothingToKeep() string { return c.say(c.numbered[506], 0) }

// OddsOverAtOnce is "Their {score:n} has reached the target of {target:n}. Under these rules that wins at once. If you are still playing, check their score and the rules.".
func (c *Catalogue) OddsOverAtOnce(score int, target int) string {
	return c.say(c.numbered[507], 0, c.Number(score), c.Number(target))
}

// OddsOverForStarter is "Their {score:n} has reached the target of {target:n}. You started, so you have no last turn. If you are still playing, check their score and the rules.".
func (c *Catalogue) OddsOverForStarter(score int, target int) string {
	return c.say(c.numbered[508], 0, c.Number(score), c.Number(target))
}

// OddsPointsInThisTurn is "Points in this turn".
func (c *Catalogue) OddsPointsInThisTurn() string { return c.say(c.numbered[509], 0) }

// OddsRoll is "Roll {count} dice".
func (c *Catalogue) OddsRoll(count int) string { return c.say(c.numbered[510], count, c.Number(count)) }

// OddsShouldIRoll is "Should I roll?".
func (c *Catalogue) OddsShouldIRoll() string { return c.say(c.numbered[511], 0) }

// OddsTheirScore is "Their score".
func (c *Catalogue) OddsTheirScore() string { return c.say(c.numbered[512], 0) }

// OddsTheyDid is "They did".
func (c *Catalogue) OddsTheyDid() string { return c.say(c.numbered[513], 0) }

// OddsThisGameIsOver is "This game is over".
func (c *Catalogue) OddsThisGameIsOver() string { return c.say(c.numbered[514], 0) }

// OddsThrowHint is "Tap its dice, to see what to keep. Or leave it empty.".
func (c *Catalogue) OddsThrowHint() string { return c.say(c.numbered[515], 0) }

// OddsTossUp is "A toss-up".
func (c *Catalogue) OddsTossUp() string { return c.say(c.numbered[516], 0) }

// OddsTurnHint is "before that throw".
func (c *Catalogue) OddsTurnHint() string { return c.say(c.numbered[517], 0) }

// OddsWhoStarted is "Who started".
func (c *Catalogue) OddsWhoStarted() string { return c.say(c.numbered[518], 0) }

// OddsWinByBanking is "Win by banking".
func (c *Catalogue) OddsWinByBanking() string { return c.say(c.numbered[519], 0) }

// OddsWinByRolling is "Win by rolling".
func (c *Catalogue) OddsWinByRolling() string { return c.say(c.numbered[520], 0) }

// OddsWinEitherWay is "Win either way".
func (c *Catalogue) OddsWinEitherWay() string { return c.say(c.numbered[521], 0) }

// OddsWinsOutright is "That wins the game".
func (c *Catalogue) OddsWinsOutright() string { return c.say(c.numbered[522], 0) }

// OddsWorkItOut is "Work it out".
func (c *Catalogue) OddsWorkItOut() string { return c.say(c.numbered[523], 0) }

// OddsYourThrow is "Your throw".
func (c *Catalogue) OddsYourThrow() string { return c.say(c.numbered[524], 0) }

// OfferBank is "Bank".
func (c *Catalogue) OfferBank() string { return c.say(c.numbered[525], 0) }

// OfferBankPoints is "Bank {points:n}".
func (c *Catalogue) OfferBankPoints(points int) string {
	return c.say(c.numbered[526], 0, c.Number(points))
}

// OfferDiceAndRisk is "{count} dice, {chance} to bust".
func (c *Catalogue) OfferDiceAndRisk(count int, chance string) string {
	return c.say(c.numbered[527], count, c.Number(count), chance)
}

// OfferEnter is "Enter".
func (c *Catalogue) OfferEnter() string { return c.say(c.numbered[528], 0) }

// OfferEnterDice is "Enter {count} dice".
func (c *Catalogue) OfferEnterDice(count int) string {
	return c.say(c.numbered[529], count, c.Number(count))
}

// OfferLeaves is "leaves exactly {points:n}".
func (c *Catalogue) OfferLeaves(points int) string {
	return c.say(c.numbered[530], 0, c.Number(points))
}

// OfferMakes is "makes {score:n}".
func (c *Catalogue) OfferMakes(score int) string { return c.say(c.numbered[531], 0, c.Number(score)) }

// OfferMoreToBank is "{points:n} more to bank".
func (c *Catalogue) OfferMoreToBank(points int) string {
	return c.say(c.numbered[532], 0, c.Number(points))
}

// OfferMoreToOpen is "{points:n} more to open".
func (c *Catalogue) OfferMoreToOpen(points int) string {
	return c.say(c.numbered[533], 0, c.Number(points))
}

// OfferMustRoll is "hot dice must roll".
func (c *Catalogue) OfferMustRoll() string { return c.say(c.numbered[534], 0) }

// OfferNotEnough is "too few: you would lose".
func (c *Catalogue) OfferNotEnough() string { return c.say(c.numbered[535], 0) }

// OfferNotLegal is "Not all of these score yet".
func (c *Catalogue) OfferNotLegal() string { return c.say(c.numbered[536], 0) }

// OfferOnTarget is "you are on the target".
func (c *Catalogue) OfferOnTarget() string { return c.say(c.numbered[537], 0) }

// OfferOthersStillPlay is "{count} rivals still get a turn".
func (c *Catalogue) OfferOthersStillPlay(count int) string {
	return c.say(c.numbered[538], count, c.Number(count))
}

// OfferPrompt is "Tap the dice to keep".
func (c *Catalogue) OfferPrompt() string { return c.say(c.numbered[539], 0) }

// OfferRisk is "{chance} chance of a bust".
func (c *Catalogue) OfferRisk(chance string) string { return c.say(c.numbered[540], 0, chance) }

// OfferRoll is "Roll".
func (c *Catalogue) OfferRoll() string { return c.say(c.numbered[541], 0) }

// OfferRollDice is "Roll {count} dice".
func (c *Catalogue) OfferRollDice(count int) string {
	return c.say(c.numbered[542], count, c.Number(count))
}

// OfferStartAfresh is "Start afresh".
func (c *Catalogue) OfferStartAfresh() string { return c.say(c.numbered[543], 0) }

// OfferTakeOver is "Take {points:n}".
func (c *Catalogue) OfferTakeOver(points int) string {
	return c.say(c.numbered[544], 0, c.Number(points))
}

// OfferUnproved is "needs a single 1 or 5".
func (c *Catalogue) OfferUnproved() string { return c.say(c.numbered[545], 0) }

// OfferWins is "wins the game".
func (c *Catalogue) OfferWins() string { return c.say(c.numbered[546], 0) }

// OfferWithAll is "with all that score".
func (c *Catalogue) OfferWithAll() string { return c.say(c.numbered[547], 0) }

// OfflineAbout is "The dice are thrown on the server, which cannot be reached just now. Your games are saved there, and this page returns to yours when it can.".
func (c *Catalogue) OfflineAbout() string { return c.say(c.numbered[548], 0) }

// OfflineTitle is "No connection".
func (c *Catalogue) OfflineTitle() string { return c.say(c.numbered[549], 0) }

// OfflineTryAgain is "Try again".
func (c *Catalogue) OfflineTryAgain() string { return c.say(c.numbered[550], 0) }

// PadBust is "Bust".
func (c *Catalogue) PadBust() string { return c.say(c.numbered[551], 0) }

// PadCanBeUndone is "You can undo this.".
func (c *Catalogue) PadCanBeUndone() string { return c.say(c.numbered[552], 0) }

// PadCorrect is "Correct it".
func (c *Catalogue) PadCorrect() string { return c.say(c.numbered[553], 0) }

// PadCorrectTitle is "{player:name}, turn {turn:n}".
func (c *Catalogue) PadCorrectTitle(player string, turn int) Text {
	return c.text(c.numbered[554], 0, player, c.Number(turn))
}

// PadCorrected is "{player:name}’s turn {turn:n} went from {was:n} to {points:n}.".
func (c *Catalogue) PadCorrected(player string, points int, turn int, was int) Text {
	return c.text(c.numbered[555], 0, player, c.Number(points), c.Number(turn), c.Number(was))
}

// PadCorrectedMark is "corrected from".
func (c *Catalogue) PadCorrectedMark() string { return c.say(c.numbered[556], 0) }

// PadDelete is "Delete the last digit".
func (c *Catalogue) PadDelete() string { return c.say(c.numbered[557], 0) }

// PadDue is "to play".
func (c *Catalogue) PadDue() string { return c.say(c.numbered[558], 0) }

// PadExactlyToWin is "Exactly {points:n} to win".
func (c *Catalogue) PadExactlyToWin(points int) string {
	return c.say(c.numbered[559], 0, c.Number(points))
}

// PadItWasABust is "It was a bust".
func (c *Catalogue) PadItWasABust() string { return c.say(c.numbered[560], 0) }

// PadLeaveIt is "Leave it as it is".
func (c *Catalogue) PadLeaveIt() string { return c.say(c.numbered[561], 0) }

// PadOvershot is "{points:n} would pass the target, so that is a bust.".
func (c *Catalogue) PadOvershot(points int) string {
	return c.say(c.numbered[562], 0, c.Number(points))
}

// PadPassed is "passed".
func (c *Catalogue) PadPassed() string { return c.say(c.numbered[563], 0) }

// PadPenalty is "A third bust running cost {player:name} {points:n}.".
func (c *Catalogue) PadPenalty(player string, points int) Text {
	return c.text(c.numbered[564], 0, player, c.Number(points))
}

// PadPlayingTo is "Playing to {target:n}".
func (c *Catalogue) PadPlayingTo(target int) string {
	return c.say(c.numbered[565], 0, c.Number(target))
}

// PadPoints is "This turn’s points".
func (c *Catalogue) PadPoints() string { return c.say(c.numbered[566], 0) }

// PadSheet is "The score sheet".
func (c *Catalogue) PadSheet() string { return c.say(c.numbered[567], 0) }

// PadStandsAt is "The sheet says: {entry}. What should it be?".
func (c *Catalogue) PadStandsAt(entry string) string { return c.say(c.numbered[568], 0, entry) }

// PadStruckMark is "struck out".
func (c *Catalogue) PadStruckMark() string { return c.say(c.numbered[569], 0) }

// PadTapToCorrect is "Tap an entry on the sheet to correct it.".
func (c *Catalogue) PadTapToCorrect() string { return c.say(c.numbered[570], 0) }

// PadToOpen is "{points:n} to open".
func (c *Catalogue) PadToOpen(points int) string { return c.say(c.numbered[571], 0, c.Number(points)) }

// PadToReach is "{points:n} to reach {target:n}".
func (c *Catalogue) PadToReach(points int, target int) string {
	return c.say(c.numbered[572], 0, c.Number(points), c.Number(target))
}

// PadToWin is "{points:n} to win".
func (c *Catalogue) PadToWin(points int) string { return c.say(c.numbered[573], 0, c.Number(points)) }

// PadWouldEnd is "This ends the game: {player:name} wins with {points:n}.".
func (c *Catalogue) PadWouldEnd(player string, points int) Text {
	return c.text(c.numbered[574], 0, player, c.Number(points))
}

// PadWouldStrike is "{count} later turns will be struck out.".
func (c *Catalogue) PadWouldStrike(count int) string {
	return c.say(c.numbered[575], count, c.Number(count))
}

// PrivacyAddress is "Your IP address is only counted in memory, to limit abuse. The game neither stores nor logs it.".
func (c *Catalogue) PrivacyAddress() string { return c.say(c.numbered[576], 0) }

// PrivacyBackups is "The operator’s backups keep what they copied until they are replaced.".
func (c *Catalogue) PrivacyBackups() string { return c.say(c.numbered[577], 0) }

// PrivacyContact is "For anything else, ask whoever runs this site: {contact}".
func (c *Catalogue) PrivacyContact(contact string) string { return c.say(c.numbered[578], 0, contact) }

// PrivacyContactAt is "For anything else, ask whoever runs this site: <a>{contact}</a>".
func (c *Catalogue) PrivacyContactAt(contact string, link string) Text {
	return c.text(c.numbered[579], 0, contact, link)
}

// PrivacyCookie is "One cookie, so that this browser stays you, and another if you choose a language. Nothing is stored here until you play or save something. Switches such as sound stay in your browser.".
func (c *Catalogue) PrivacyCookie() string { return c.say(c.numbered[580], 0) }

// PrivacyDevices is "For your list of devices, each one’s kind of browser and system, and when it was last used. If you switch alerts on, the address for them; they travel encrypted through your browser’s push service.".
func (c *Catalogue) PrivacyDevices() string { return c.say(c.numbered[581], 0) }

// PrivacyErased is "A name that is deleted or changed is wiped from the site’s database file within a minute.".
func (c *Catalogue) PrivacyErased() string { return c.say(c.numbered[582], 0) }

// PrivacyErasedInPostgres is "A name that is deleted or changed leaves every page at once. This site’s database, PostgreSQL, can keep it in its own files and log until that space is reused, with no time limit.".
func (c *Catalogue) PrivacyErasedInPostgres() string { return c.say(c.numbered[583], 0) }

// PrivacyGamesStay is "Games are other people’s too, so their moves and results stay for good. Once you are deleted they show “{former}”, under a random id. So does any record of what the operator did.".
func (c *Catalogue) PrivacyGamesStay(former string) string { return c.say(c.numbered[584], 0, former) }

// PrivacyHeading is "Privacy".
func (c *Catalogue) PrivacyHeading() string { return c.say(c.numbered[585], 0) }

// PrivacyHowLong is "For how long".
func (c *Catalogue) PrivacyHowLong() string { return c.say(c.numbered[586], 0) }

// PrivacyLead is "{site} has no accounts, no adverts and no trackers, and loads nothing from other sites.".
func (c *Catalogue) PrivacyLead(site string) string { return c.say(c.numbered[587], 0, site) }

// PrivacyNoContact is "Whoever runs this site has given no way to reach them.".
func (c *Catalogue) PrivacyNoContact() string { return c.say(c.numbered[588], 0) }

// PrivacyOperator is "Whoever runs this site can read all that is stored. A player whom you report is not told who did.".
func (c *Catalogue) PrivacyOperator() string { return c.say(c.numbered[589], 0) }

// PrivacyPlay is "What the game needs: your moves and their times, the names that you type, your face and settings, clubs, puzzles, blocks and reports, and when you were at a shared table. Your rating and figures follow from your moves.".
func (c *Catalogue) PrivacyPlay() string { return c.say(c.numbered[590], 0) }

// PrivacyPublic is "Anyone can see your name, face and figures, and your Daily’s result. Your rating and your games against the computer are public too, unless you switch that off under Me. Any other game is open to whoever has its link, and to all if it is listed.".
func (c *Catalogue) PrivacyPublic() string { return c.say(c.numbered[591], 0) }

// PrivacyUnderMe is "Under <a>Me</a> you can download everything, sign devices out, or delete yourself.".
func (c *Catalogue) PrivacyUnderMe(link string) Text { return c.text(c.numbered[592], 0, link) }

// PrivacyUntilDeleted is "Until you delete yourself. The cookie lasts 400 days from your last visit, and the note that you were at a table 45 days.".
func (c *Catalogue) PrivacyUntilDeleted() string { return c.say(c.numbered[593], 0) }

// PrivacyWhatAndWhy is "What is stored, and why".
func (c *Catalogue) PrivacyWhatAndWhy() string { return c.say(c.numbered[594], 0) }

// PrivacyWhoSees is "Who sees it".
func (c *Catalogue) PrivacyWhoSees() string { return c.say(c.numbered[595], 0) }

// PrivacyYourSay is "Your say".
func (c *Catalogue) PrivacyYourSay() string { return c.say(c.numbered[596], 0) }

// ProfileAboutFigures is "Figures are kept for each preset, from the first finished game. Changed rules, real dice, a coach and several people at one device do not count.".
func (c *Catalogue) ProfileAboutFigures() string { return c.say(c.numbered[597], 0) }

// ProfileAboutLink is "There is no account: this browser is you. A private link makes another browser you as well. Making one ends any link that you made before.".
func (c *Catalogue) ProfileAboutLink() string { return c.say(c.numbered[598], 0) }

// ProfileAccuracy is "Accuracy".
func (c *Catalogue) ProfileAccuracy() string { return c.say(c.numbered[599], 0) }

// ProfileAccuracyGameByGame is "Accuracy, game by game".
func (c *Catalogue) ProfileAccuracyGameByGame() string { return c.say(c.numbered[600], 0) }

// ProfileAccuracySummary is "{latest} in the latest game, and {mean} on average over {count} games. The dashed line is perfect play.".
func (c *Catalogue) ProfileAccuracySummary(count int, latest string, mean string) string {
	return c.say(c.numbered[601], count, c.Number(count), latest, mean)
}

// ProfileAnyResult is "Any result".
func (c *Catalogue) ProfileAnyResult() string { return c.say(c.numbered[602], 0) }

// ProfileAnyone is "Anyone".
func (c *Catalogue) ProfileAnyone() string { return c.say(c.numbered[603], 0) }

// ProfileBestTurn is "Best turn".
func (c *Catalogue) ProfileBestTurn() string { return c.say(c.numbered[604], 0) }

// ProfileBustRate is "Bust rate".
func (c *Catalogue) ProfileBustRate() string { return c.say(c.numbered[605], 0) }

// ProfileColourNote is "If two at a table have the same colour, one is lent another.".
func (c *Catalogue) ProfileColourNote() string { return c.say(c.numbered[606], 0) }

// ProfileComputersMoveFaster is "Computers move faster".
func (c *Catalogue) ProfileComputersMoveFaster() string { return c.say(c.numbered[607], 0) }

// ProfileDailyStreak is "Daily streak".
func (c *Catalogue) ProfileDailyStreak() string { return c.say(c.numbered[608], 0) }

// ProfileGames is "Games".
func (c *Catalogue) ProfileGames() string { return c.say(c.numbered[609], 0) }

// ProfileGamesWon is "Won".
func (c *Catalogue) ProfileGamesWon() string { return c.say(c.numbered[610], 0) }

// ProfileListed is "Show me to others: my games against the computer, replays of my Dailies, and my place under Leaders".
func (c *Catalogue) ProfileListed() string { return c.say(c.numbered[611], 0) }

// ProfileLost is "Lost".
func (c *Catalogue) ProfileLost() string { return c.say(c.numbered[612], 0) }

// ProfileMakeAPrivateLink is "Make a private link".
func (c *Catalogue) ProfileMakeAPrivateLink() string { return c.say(c.numbered[613], 0) }

// ProfileMeanTurn is "Mean turn".
func (c *Catalogue) ProfileMeanTurn() string { return c.say(c.numbered[614], 0) }

// ProfileMyPublicPage is "My public page".
func (c *Catalogue) ProfileMyPublicPage() string { return c.say(c.numbered[615], 0) }

// ProfileNewestGames is "Newest games".
func (c *Catalogue) ProfileNewestGames() string { return c.say(c.numbered[616], 0) }

// ProfileNoGamesToShow is "No games to show.".
func (c *Catalogue) ProfileNoGamesToShow() string { return c.say(c.numbered[617], 0) }

// ProfileNoGamesYet is "Your games will be listed here. <a>Play your first</a>.".
func (c *Catalogue) ProfileNoGamesYet(link string) Text { return c.text(c.numbered[618], 0, link) }

// ProfileOlderGames is "Older games".
func (c *Catalogue) ProfileOlderGames() string { return c.say(c.numbered[619], 0) }

// ProfileOpponent is "Opponent".
func (c *Catalogue) ProfileOpponent() string { return c.say(c.numbered[620], 0) }

// ProfilePlayOnAnotherDevice is "Play on another device".
func (c *Catalogue) ProfilePlayOnAnotherDevice() string { return c.say(c.numbered[621], 0) }

// ProfilePreferences is "Preferences".
func (c *Catalogue) ProfilePreferences() string { return c.say(c.numbered[622], 0) }

// ProfileRecord is "{opponent}: won {wins:n} of {games:n}".
func (c *Catalogue) ProfileRecord(games int, opponent string, wins int) string {
	return c.say(c.numbered[623], 0, c.Number(games), opponent, c.Number(wins))
}

// ProfileRecordTurn is "Record turn".
func (c *Catalogue) ProfileRecordTurn() string { return c.say(c.numbered[624], 0) }

// ProfileResult is "Result".
func (c *Catalogue) ProfileResult() string { return c.say(c.numbered[625], 0) }

// ProfileResultPoints is "Result points".
func (c *Catalogue) ProfileResultPoints() string { return c.say(c.numbered[626], 0) }

// ProfileSavePreferences is "Save preferences".
func (c *Catalogue) ProfileSavePreferences() string { return c.say(c.numbered[627], 0) }

// ProfileSettings is "Settings".
func (c *Catalogue) ProfileSettings() string { return c.say(c.numbered[628], 0) }

// ProfileShow is "Show".
func (c *Catalogue) ProfileShow() string { return c.say(c.numbered[629], 0) }

// ProfileTips is "Show tips until I have finished a game".
func (c *Catalogue) ProfileTips() string { return c.say(c.numbered[630], 0) }

// ProfileToSettings is "Name, face and settings".
func (c *Catalogue) ProfileToSettings() string { return c.say(c.numbered[631], 0) }

// ProfileUnfinished is "Unfinished".
func (c *Catalogue) ProfileUnfinished() string { return c.say(c.numbered[632], 0) }

// ProfileWins is "Wins".
func (c *Catalogue) ProfileWins() string { return c.say(c.numbered[633], 0) }

// ProfileWon is "Won".
func (c *Catalogue) ProfileWon() string { return c.say(c.numbered[634], 0) }

// ProfileYourColour is "Your colour".
func (c *Catalogue) ProfileYourColour() string { return c.say(c.numbered[635], 0) }

// ProfileYourFace is "Your face".
func (c *Catalogue) ProfileYourFace() string { return c.say(c.numbered[636], 0) }

// PuzzleAtLevel is "Puzzle, level {level:n}".
func (c *Catalogue) PuzzleAtLevel(level int) string {
	return c.say(c.numbered[637], 0, c.Number(level))
}

// PuzzleBackToReview is "Back to the review".
func (c *Catalogue) PuzzleBackToReview() string { return c.say(c.numbered[638], 0) }

// PuzzleBestRun is "Your best is {score:n}.".
func (c *Catalogue) PuzzleBestRun(score int) string {
	return c.say(c.numbered[639], 0, c.Number(score))
}

// PuzzleBetter is "Better: {move}".
func (c *Catalogue) PuzzleBetter(move string) string { return c.say(c.numbered[640], 0, move) }

// PuzzleChanceOfEach is "The chance of winning after each".
func (c *Catalogue) PuzzleChanceOfEach() string { return c.say(c.numbered[641], 0) }

// PuzzleClose is "Close enough".
func (c *Catalogue) PuzzleClose() string { return c.say(c.numbered[642], 0) }

// PuzzleComesBack is "This one will come back tomorrow.".
func (c *Catalogue) PuzzleComesBack() string { return c.say(c.numbered[643], 0) }

// PuzzleEarlierInRun is "Earlier in a run".
func (c *Catalogue) PuzzleEarlierInRun() string { return c.say(c.numbered[644], 0) }

// PuzzleFromYourGame is "From one of your games".
func (c *Catalogue) PuzzleFromYourGame() string { return c.say(c.numbered[645], 0) }

// PuzzleHeading is "Puzzle".
func (c *Catalogue) PuzzleHeading() string { return c.say(c.numbered[646], 0) }

// PuzzleInstructions is "What do you keep, and do you roll? Choose what wins the game most often.".
func (c *Catalogue) PuzzleInstructions() string { return c.say(c.numbered[647], 0) }

// PuzzleNext is "Next puzzle".
func (c *Catalogue) PuzzleNext() string { return c.say(c.numbered[648], 0) }

// PuzzleNextError is "Next error".
func (c *Catalogue) PuzzleNextError() string { return c.say(c.numbered[649], 0) }

// PuzzleOfTheDay is "Puzzle of the day".
func (c *Catalogue) PuzzleOfTheDay() string { return c.say(c.numbered[650], 0) }

// PuzzleOpponent is "Opponent".
func (c *Catalogue) PuzzleOpponent() string { return c.say(c.numbered[651], 0) }

// PuzzleRight is "Right!".
func (c *Catalogue) PuzzleRight() string { return c.say(c.numbered[652], 0) }

// PuzzleRunAgain is "Run again".
func (c *Catalogue) PuzzleRunAgain() string { return c.say(c.numbered[653], 0) }

// PuzzleRunOver is "Your run ends at {score:n}".
func (c *Catalogue) PuzzleRunOver(score int) string {
	return c.say(c.numbered[654], 0, c.Number(score))
}

// PuzzleRunStands is "Run: {correct:n} right {misses}".
func (c *Catalogue) PuzzleRunStands(correct int, misses string) string {
	return c.say(c.numbered[655], 0, c.Number(correct), misses)
}

// PuzzleTheyStarted is "They went first in this game".
func (c *Catalogue) PuzzleTheyStarted() string { return c.say(c.numbered[656], 0) }

// PuzzleWrong is "Not the best".
func (c *Catalogue) PuzzleWrong() string { return c.say(c.numbered[657], 0) }

// PuzzleYouStarted is "You went first in this game".
func (c *Catalogue) PuzzleYouStarted() string { return c.say(c.numbered[658], 0) }

// PuzzleYours is "Yours".
func (c *Catalogue) PuzzleYours() string { return c.say(c.numbered[659], 0) }

// QuestionAboutComputer is "Three opponents, from gentle to perfect".
func (c *Catalogue) QuestionAboutComputer() string { return c.say(c.numbered[660], 0) }

// QuestionAboutDevice is "Pass it from hand to hand".
func (c *Catalogue) QuestionAboutDevice() string { return c.say(c.numbered[661], 0) }

// QuestionAboutFriends is "Send them a link".
func (c *Catalogue) QuestionAboutFriends() string { return c.say(c.numbered[662], 0) }

// QuestionAboutReal is "You throw, and it keeps score".
func (c *Catalogue) QuestionAboutReal() string { return c.say(c.numbered[663], 0) }

// QuestionAboutStranger is "The next person who asks, with {seconds:n} s a move".
func (c *Catalogue) QuestionAboutStranger(seconds int) string {
	return c.say(c.numbered[664], 0, c.Number(seconds))
}

// QuestionAsBefore is "The same as last time".
func (c *Catalogue) QuestionAsBefore() string { return c.say(c.numbered[665], 0) }

// QuestionComputer is "The computer".
func (c *Catalogue) QuestionComputer() string { return c.say(c.numbered[666], 0) }

// QuestionDevice is "Round this device".
func (c *Catalogue) QuestionDevice() string { return c.say(c.numbered[667], 0) }

// QuestionFriends is "Friends online".
func (c *Catalogue) QuestionFriends() string { return c.say(c.numbered[668], 0) }

// QuestionHaveACode is "I have a code".
func (c *Catalogue) QuestionHaveACode() string { return c.say(c.numbered[669], 0) }

// QuestionMix is "Mix friends and computers".
func (c *Catalogue) QuestionMix() string { return c.say(c.numbered[670], 0) }

// QuestionReal is "Real dice".
func (c *Catalogue) QuestionReal() string { return c.say(c.numbered[671], 0) }

// QuestionStranger is "A stranger, now".
func (c *Catalogue) QuestionStranger() string { return c.say(c.numbered[672], 0) }

// QuestionWho is "Who is playing?".
func (c *Catalogue) QuestionWho() string { return c.say(c.numbered[673], 0) }

// RatingAbout is "It comes from the chance that recent decisions gave up, so neither the dice nor the opponent moves it. Games of two count, under the standard rules, with the site’s dice and no coach.".
func (c *Catalogue) RatingAbout() string { return c.say(c.numbered[674], 0) }

// RatingChart is "The rating after each game, between the computers’ ratings".
func (c *Catalogue) RatingChart() string { return c.say(c.numbered[675], 0) }

// RatingGames is "The last {count} games".
func (c *Catalogue) RatingGames(count int) string {
	return c.say(c.numbered[676], count, c.Number(count))
}

// RatingHeading is "Rating".
func (c *Catalogue) RatingHeading() string { return c.say(c.numbered[677], 0) }

// RatingMark is "{level} {rating:n}".
func (c *Catalogue) RatingMark(level string, rating int) string {
	return c.say(c.numbered[678], 0, level, c.Number(rating))
}

// RatingNoneYet is "Finish a game of two under the standard rules, with the site’s dice and no coach, and you have one. It measures your decisions, not your luck.".
func (c *Catalogue) RatingNoneYet() string { return c.say(c.numbered[679], 0) }

// RatingNow is "Now".
func (c *Catalogue) RatingNow() string { return c.say(c.numbered[680], 0) }

// RatingOverTime is "Over time".
func (c *Catalogue) RatingOverTime() string { return c.say(c.numbered[681], 0) }

// RatingProvisional is "provisional".
func (c *Catalogue) RatingProvisional() string { return c.say(c.numbered[682], 0) }

// RatingSettling is "It is provisional until there are enough decisions: about ten games’ worth.".
func (c *Catalogue) RatingSettling() string { return c.say(c.numbered[683], 0) }

// RatingWouldBeat is "{who:person} would beat {rival} {games:n} times in 100.".
func (c *Catalogue) RatingWouldBeat(games int, rival string, who Person) Text {
	return c.text(who.pick(c.numbered[684], c.numbered[685]), 0, c.Number(games), rival, who.Name)
}

// RatingYours is "Your rating".
func (c *Catalogue) RatingYours() string { return c.say(c.numbered[686], 0) }

// ReactAtTheTable is "At the table".
func (c *Catalogue) ReactAtTheTable() string { return c.say(c.numbered[687], 0) }

// ReactAway is "away".
func (c *Catalogue) ReactAway() string { return c.say(c.numbered[688], 0) }

// ReactHeading is "Say something".
func (c *Catalogue) ReactHeading() string { return c.say(c.numbered[689], 0) }

// ReactHere is "here".
func (c *Catalogue) ReactHere() string { return c.say(c.numbered[690], 0) }

// ReactIsAway is "{player:name} is away".
func (c *Catalogue) ReactIsAway(player string) Text { return c.text(c.numbered[691], 0, player) }

// ReactSaid is "{player:name}: {reaction}".
func (c *Catalogue) ReactSaid(player string, reaction string) Text {
	return c.text(c.numbered[692], 0, player, reaction)
}

// ReactShow is "Show reactions".
func (c *Catalogue) ReactShow() string { return c.say(c.numbered[693], 0) }

// ReasonBankItAll is "When you bank, no die is needed again, so take the extra {points:n}.".
func (c *Catalogue) ReasonBankItAll(points int) string {
	return c.say(c.numbered[694], 0, c.Number(points))
}

// ReasonChase is "You are {behind:n} behind, and {points:n} does too little about that: a bigger turn is worth the {risk} risk of a bust.".
func (c *Catalogue) ReasonChase(behind int, points int, risk string) string {
	return c.say(c.numbered[695], 0, c.Number(behind), c.Number(points), risk)
}

// ReasonFinishes is "Banking reaches the target and leaves them one turn to make up {lead:n}, which is safer than the {risk} risk of a bust.".
func (c *Catalogue) ReasonFinishes(lead int, risk string) string {
	return c.say(c.numbered[696], 0, c.Number(lead), risk)
}

// ReasonKeepFewer is "Giving up {points:n} leaves {count} dice to throw, which bust {risk} of the time and not {worse}.".
func (c *Catalogue) ReasonKeepFewer(count int, points int, risk string, worse string) string {
	return c.say(c.numbered[697], count, c.Number(count), c.Number(points), risk, worse)
}

// ReasonKeepMore is "Here the extra {points:n} are worth more than the dice that they cost.".
func (c *Catalogue) ReasonKeepMore(points int) string {
	return c.say(c.numbered[698], 0, c.Number(points))
}

// ReasonLeadTooSmall is "They still get a last turn, and a lead of {lead:n} is passed often enough that a larger one is worth the {risk} risk of a bust.".
func (c *Catalogue) ReasonLeadTooSmall(lead int, risk string) string {
	return c.say(c.numbered[699], 0, c.Number(lead), risk)
}

// ReasonMissedSet is "This throw holds {set}, worth {points:n}.".
func (c *Catalogue) ReasonMissedSet(points int, set string) string {
	return c.say(c.numbered[700], 0, c.Number(points), set)
}

// ReasonMoreDice is "It scores as much or more and leaves {count} dice to throw, which bust {risk} of the time and not {worse}.".
func (c *Catalogue) ReasonMoreDice(count int, risk string, worse string) string {
	return c.say(c.numbered[701], count, c.Number(count), risk, worse)
}

// ReasonNeeds is "This last turn must bank {needed:n}, and {points:n} with {count} dice to throw is the likeliest way there.".
func (c *Catalogue) ReasonNeeds(count int, needed int, points int) string {
	return c.say(c.numbered[702], count, c.Number(count), c.Number(needed), c.Number(points))
}

// ReasonPasses is "Banking {points:n} passes their {score:n} and wins, so there is nothing left to roll for.".
func (c *Catalogue) ReasonPasses(points int, score int) string {
	return c.say(c.numbered[703], 0, c.Number(points), c.Number(score))
}

// ReasonProtectLead is "You are {lead:n} ahead and have no need to gamble: {count} dice would lose the {points:n} {risk} of the time.".
func (c *Catalogue) ReasonProtectLead(count int, lead int, points int, risk string) string {
	return c.say(c.numbered[704], count, c.Number(count), c.Number(lead), c.Number(points), risk)
}

// ReasonStayShort is "At these scores you are better placed without the extra {points:n}, because of how the game ends.".
func (c *Catalogue) ReasonStayShort(points int) string {
	return c.say(c.numbered[705], 0, c.Number(points))
}

// ReasonTooLittle is "At these scores {points:n} is too little to stop for, since {count} dice bust only {risk} of the time.".
func (c *Catalogue) ReasonTooLittle(count int, points int, risk string) string {
	return c.say(c.numbered[706], count, c.Number(count), c.Number(points), risk)
}

// ReasonTooMuchToRisk is "At these scores {points:n} is too much to stake on {count} dice, which bust {risk} of the time.".
func (c *Catalogue) ReasonTooMuchToRisk(count int, points int, risk string) string {
	return c.say(c.numbered[707], count, c.Number(count), c.Number(points), risk)
}

// ReasonWins is "Banking {points:n} reaches the target and wins.".
func (c *Catalogue) ReasonWins(points int) string { return c.say(c.numbered[708], 0, c.Number(points)) }

// RematchAccept is "Accept".
func (c *Catalogue) RematchAccept() string { return c.say(c.numbered[709], 0) }

// RematchAcceptChallengeNote is "the challenge".
func (c *Catalogue) RematchAcceptChallengeNote() string { return c.say(c.numbered[710], 0) }

// RematchAcceptNote is "the rematch".
func (c *Catalogue) RematchAcceptNote() string { return c.say(c.numbered[711], 0) }

// RematchAcceptSeatNote is "your seat in the rematch".
func (c *Catalogue) RematchAcceptSeatNote() string { return c.say(c.numbered[712], 0) }

// RematchAskForASeat is "Ask for a seat".
func (c *Catalogue) RematchAskForASeat() string { return c.say(c.numbered[713], 0) }

// RematchAskForLater is "in the game after this one".
func (c *Catalogue) RematchAskForLater() string { return c.say(c.numbered[714], 0) }

// RematchAskForRematch is "in the rematch".
func (c *Catalogue) RematchAskForRematch() string { return c.say(c.numbered[715], 0) }

// RematchAsked is "You will be invited to the rematch.".
func (c *Catalogue) RematchAsked() string { return c.say(c.numbered[716], 0) }

// RematchBegun is "The rematch has begun".
func (c *Catalogue) RematchBegun() string { return c.say(c.numbered[717], 0) }

// RematchDecline is "Decline".
func (c *Catalogue) RematchDecline() string { return c.say(c.numbered[718], 0) }

// RematchDeclinePlayer is "Decline {player:name}".
func (c *Catalogue) RematchDeclinePlayer(player string) Text {
	return c.text(c.numbered[719], 0, player)
}

// RematchDeclined is "The players have kept the rematch to themselves.".
func (c *Catalogue) RematchDeclined() string { return c.say(c.numbered[720], 0) }

// RematchGoThere is "Go to the rematch".
func (c *Catalogue) RematchGoThere() string { return c.say(c.numbered[721], 0) }

// RematchGoTo is "Go to".
func (c *Catalogue) RematchGoTo() string { return c.say(c.numbered[722], 0) }

// RematchGoToNote is "the rematch".
func (c *Catalogue) RematchGoToNote() string { return c.say(c.numbered[723], 0) }

// RematchLeftOut is "The rematch began without you".
func (c *Catalogue) RematchLeftOut() string { return c.say(c.numbered[724], 0) }

// RematchLive is "Live".
func (c *Catalogue) RematchLive() string { return c.say(c.numbered[725], 0) }

// RematchOffered is "A rematch has been offered".
func (c *Catalogue) RematchOffered() string { return c.say(c.numbered[726], 0) }

// RematchPlayAGame is "Play a game".
func (c *Catalogue) RematchPlayAGame() string { return c.say(c.numbered[727], 0) }

// RematchPlayAgain is "Play again".
func (c *Catalogue) RematchPlayAgain() string { return c.say(c.numbered[728], 0) }

// RematchPlayed is "The rematch has been played".
func (c *Catalogue) RematchPlayed() string { return c.say(c.numbered[729], 0) }

// RematchRequests is "Asking for a seat in the rematch".
func (c *Catalogue) RematchRequests() string { return c.say(c.numbered[730], 0) }

// RematchSeatsHeld is "These seats are held for the last game’s players.".
func (c *Catalogue) RematchSeatsHeld() string { return c.say(c.numbered[731], 0) }

// RematchSeries is "series {wins}".
func (c *Catalogue) RematchSeries(wins string) string { return c.say(c.numbered[732], 0, wins) }

// RematchTableFull is "All the seats were taken.".
func (c *Catalogue) RematchTableFull() string { return c.say(c.numbered[733], 0) }

// RematchTooLate is "The game began before you had a seat.".
func (c *Catalogue) RematchTooLate() string { return c.say(c.numbered[734], 0) }

// RematchWaiting is "The rematch is waiting for the others".
func (c *Catalogue) RematchWaiting() string { return c.say(c.numbered[735], 0) }

// RematchWatch is "Watch".
func (c *Catalogue) RematchWatch() string { return c.say(c.numbered[736], 0) }

// RematchWatchNote is "the rematch".
func (c *Catalogue) RematchWatchNote() string { return c.say(c.numbered[737], 0) }

// RematchWatchThere is "Watch the rematch".
func (c *Catalogue) RematchWatchThere() string { return c.say(c.numbered[738], 0) }

// RematchWatchingBecause is "You are watching.".
func (c *Catalogue) RematchWatchingBecause() string { return c.say(c.numbered[739], 0) }

// RematchWithLatecomer is "with {player:name} too".
func (c *Catalogue) RematchWithLatecomer(player string) Text {
	return c.text(c.numbered[740], 0, player)
}

// RematchWithLatecomers is "with {count} more players".
func (c *Catalogue) RematchWithLatecomers(count int) string {
	return c.say(c.numbered[741], count, c.Number(count))
}

// RematchWithdraw is "Withdraw".
func (c *Catalogue) RematchWithdraw() string { return c.say(c.numbered[742], 0) }

// RematchWithdrawNote is "your request for a seat".
func (c *Catalogue) RematchWithdrawNote() string { return c.say(c.numbered[743], 0) }

// RematchYouAreWatching is "You are watching".
func (c *Catalogue) RematchYouAreWatching() string { return c.say(c.numbered[744], 0) }

// ReplayAStepBack is "A step back".
func (c *Catalogue) ReplayAStepBack() string { return c.say(c.numbered[745], 0) }

// ReplayAStepForward is "A step forward".
func (c *Catalogue) ReplayAStepForward() string { return c.say(c.numbered[746], 0) }

// ReplayATurnBack is "A turn back".
func (c *Catalogue) ReplayATurnBack() string { return c.say(c.numbered[747], 0) }

// ReplayATurnForward is "A turn forward".
func (c *Catalogue) ReplayATurnForward() string { return c.say(c.numbered[748], 0) }

// ReplayBestMove is "Best move. {move}.".
func (c *Catalogue) ReplayBestMove(move string) string { return c.say(c.numbered[749], 0, move) }

// ReplayCheckTheDice is "Check the dice".
func (c *Catalogue) ReplayCheckTheDice() string { return c.say(c.numbered[750], 0) }

// ReplayDownloadAsJson is "Download as JSON".
func (c *Catalogue) ReplayDownloadAsJson() string { return c.say(c.numbered[751], 0) }

// ReplayFineMove is "Fine, though better: {advice}.".
func (c *Catalogue) ReplayFineMove(advice string) string { return c.say(c.numbered[752], 0, advice) }

// ReplayGo is "Go".
func (c *Catalogue) ReplayGo() string { return c.say(c.numbered[753], 0) }

// ReplayPause is "Pause".
func (c *Catalogue) ReplayPause() string { return c.say(c.numbered[754], 0) }

// ReplayPlay is "Play".
func (c *Catalogue) ReplayPlay() string { return c.say(c.numbered[755], 0) }

// ReplayPoorMove is "{grade}. Better: {advice}.".
func (c *Catalogue) ReplayPoorMove(advice string, grade string) string {
	return c.say(c.numbered[756], 0, advice, grade)
}

// ReplayPositionInTheGame is "Position in the game".
func (c *Catalogue) ReplayPositionInTheGame() string { return c.say(c.numbered[757], 0) }

// ReplayPreview is "A game of Ten Thousand, throw by throw. Would you have banked?".
func (c *Catalogue) ReplayPreview() string { return c.say(c.numbered[758], 0) }

// ReplayRaceChart is "The race of the scores to {target:n}".
func (c *Catalogue) ReplayRaceChart(target int) string {
	return c.say(c.numbered[759], 0, c.Number(target))
}

// ReplayReplay is "Replay".
func (c *Catalogue) ReplayReplay() string { return c.say(c.numbered[760], 0) }

// ReplaySpeed is "Play at {times:n} times the speed".
func (c *Catalogue) ReplaySpeed(times int) string { return c.say(c.numbered[761], 0, c.Number(times)) }

// ReplayTheEnd is "The end".
func (c *Catalogue) ReplayTheEnd() string { return c.say(c.numbered[762], 0) }

// ReplayTheLiveGame is "The live game".
func (c *Catalogue) ReplayTheLiveGame() string { return c.say(c.numbered[763], 0) }

// ReplayTheRace is "The race".
func (c *Catalogue) ReplayTheRace() string { return c.say(c.numbered[764], 0) }

// ReplayTheResult is "The result".
func (c *Catalogue) ReplayTheResult() string { return c.say(c.numbered[765], 0) }

// ReplayTheStart is "The start".
func (c *Catalogue) ReplayTheStart() string { return c.say(c.numbered[766], 0) }

// ReplayTitle is "Replay: {players}".
func (c *Catalogue) ReplayTitle(players string) string { return c.say(c.numbered[767], 0, players) }

// ReplayTurns is "Turns".
func (c *Catalogue) ReplayTurns() string { return c.say(c.numbered[768], 0) }

// ReplayUndone is "Undo: {player:name}’s move was taken back".
func (c *Catalogue) ReplayUndone(player string) Text { return c.text(c.numbered[769], 0, player) }

// ReportAName is "Report a name".
func (c *Catalogue) ReportAName() string { return c.say(c.numbered[770], 0) }

// ReportAbout is "Is the name {player:name} offensive or misleading, or one that this player typed for someone else? Whoever runs this site will look. The player is not told who reported it.".
func (c *Catalogue) ReportAbout(player string) Text { return c.text(c.numbered[771], 0, player) }

// ReportAfterAsking is "Report a name…".
func (c *Catalogue) ReportAfterAsking() string { return c.say(c.numbered[772], 0) }

// ReportNamesAreLocked is "Whoever runs this site has locked your name. <a>Whom to ask</a>.".
func (c *Catalogue) ReportNamesAreLocked(link string) Text { return c.text(c.numbered[773], 0, link) }

// ReportNotInPublicPlay is "This player is not in public play.".
func (c *Catalogue) ReportNotInPublicPlay() string { return c.say(c.numbered[774], 0) }

// ReportSend is "Send the report".
func (c *Catalogue) ReportSend() string { return c.say(c.numbered[775], 0) }

// ReportThanks is "Reported. Thank you: whoever runs this site will look.".
func (c *Catalogue) ReportThanks() string { return c.say(c.numbered[776], 0) }

// ReportYouAreBanned is "You are banned from boards, lists, pairing and challenges, and your names are hidden. You can still play the computer, and friends by a link. <a>Whom to ask</a>.".
func (c *Catalogue) ReportYouAreBanned(link string) Text { return c.text(c.numbered[777], 0, link) }

// ReviewAccuracy is "Accuracy".
func (c *Catalogue) ReviewAccuracy() string { return c.say(c.numbered[778], 0) }

// ReviewAccuracyWas is "Accuracy: {accuracy}".
func (c *Catalogue) ReviewAccuracyWas(accuracy string) string {
	return c.say(c.numbered[779], 0, accuracy)
}

// ReviewAnError is "an error".
func (c *Catalogue) ReviewAnError() string { return c.say(c.numbered[780], 0) }

// ReviewBackToTheTable is "Back to the table".
func (c *Catalogue) ReviewBackToTheTable() string { return c.say(c.numbered[781], 0) }

// ReviewBest is "Best".
func (c *Catalogue) ReviewBest() string { return c.say(c.numbered[782], 0) }

// ReviewBestMoves is "Best moves".
func (c *Catalogue) ReviewBestMoves() string { return c.say(c.numbered[783], 0) }

// ReviewBetter is "<b>Better:</b> {advice}".
func (c *Catalogue) ReviewBetter(advice string) Text { return c.text(c.numbered[784], 0, advice) }

// ReviewBlunder is "Blunder".
func (c *Catalogue) ReviewBlunder() string { return c.say(c.numbered[785], 0) }

// ReviewBlunders is "Blunders".
func (c *Catalogue) ReviewBlunders() string { return c.say(c.numbered[786], 0) }

// ReviewChanceChart is "{player:name}’s chance of winning through the game".
func (c *Catalogue) ReviewChanceChart(player string) Text { return c.text(c.numbered[787], 0, player) }

// ReviewChanceOfWinning is "{player:name}’s chance of winning".
func (c *Catalogue) ReviewChanceOfWinning(player string) Text {
	return c.text(c.numbered[788], 0, player)
}

// ReviewErrors is "Errors".
func (c *Catalogue) ReviewErrors() string { return c.say(c.numbered[789], 0) }

// ReviewEveryError is "{count} errors".
func (c *Catalogue) ReviewEveryError(count int) string {
	return c.say(c.numbered[790], count, c.Number(count))
}

// ReviewFine is "Fine".
func (c *Catalogue) ReviewFine() string { return c.say(c.numbered[791], 0) }

// ReviewFirstTurn is "Start".
func (c *Catalogue) ReviewFirstTurn() string { return c.say(c.numbered[792], 0) }

// ReviewForfeited is "Not played".
func (c *Catalogue) ReviewForfeited() string { return c.say(c.numbered[793], 0) }

// ReviewGivenUp is "{player:person} did not play the game out".
func (c *Catalogue) ReviewGivenUp(player Person) Text {
	return c.text(player.pick(c.numbered[794], c.numbered[795]), 0, player.Name)
}

// ReviewInaccuracies is "Inaccuracies".
func (c *Catalogue) ReviewInaccuracies() string { return c.say(c.numbered[796], 0) }

// ReviewInaccuracy is "Inaccuracy".
func (c *Catalogue) ReviewInaccuracy() string { return c.say(c.numbered[797], 0) }

// ReviewLargerErrors is "Larger errors".
func (c *Catalogue) ReviewLargerErrors() string { return c.say(c.numbered[798], 0) }

// ReviewLeaderboardAndSharing is "Leaderboard and sharing".
func (c *Catalogue) ReviewLeaderboardAndSharing() string { return c.say(c.numbered[799], 0) }

// ReviewLedger is "{player:person} began at {chance}. In all, the dice moved that chance by {luck} percentage points, and the two players’ choices by {choices}.".
func (c *Catalogue) ReviewLedger(chance string, choices string, luck string, player Person) Text {
	return c.text(player.pick(c.numbered[800], c.numbered[801]), 0, chance, choices, luck, player.Name)
}

// ReviewLedgerForfeits is "Turns that were not played moved it by {points}.".
func (c *Catalogue) ReviewLedgerForfeits(points string) string {
	return c.say(c.numbered[802], 0, points)
}

// ReviewLostByBoth is "{player:person} was unlucky, and choices made it worse".
func (c *Catalogue) ReviewLostByBoth(player Person) Text {
	return c.text(player.pick(c.numbered[803], c.numbered[804]), 0, player.Name)
}

// ReviewLostByChoices is "{player:person} lost more by choices than by dice".
func (c *Catalogue) ReviewLostByChoices(player Person) Text {
	return c.text(player.pick(c.numbered[805], c.numbered[806]), 0, player.Name)
}

// ReviewLostByLuck is "{player:person} played well enough, and lost to the dice".
func (c *Catalogue) ReviewLostByLuck(player Person) Text {
	return c.text(player.pick(c.numbered[807], c.numbered[808]), 0, player.Name)
}

// ReviewLostOnTime is "{player:person} lost most by running out of time".
func (c *Catalogue) ReviewLostOnTime(player Person) Text {
	return c.text(player.pick(c.numbered[809], c.numbered[810]), 0, player.Name)
}

// ReviewLuck is "Luck".
func (c *Catalogue) ReviewLuck() string { return c.say(c.numbered[811], 0) }

// ReviewLuckAndSkill is "Luck and skill".
func (c *Catalogue) ReviewLuckAndSkill() string { return c.say(c.numbered[812], 0) }

// ReviewMistake is "Mistake".
func (c *Catalogue) ReviewMistake() string { return c.say(c.numbered[813], 0) }

// ReviewMistakes is "Mistakes".
func (c *Catalogue) ReviewMistakes() string { return c.say(c.numbered[814], 0) }

// ReviewNoChoices is "None: no choice was made in this game.".
func (c *Catalogue) ReviewNoChoices() string { return c.say(c.numbered[815], 0) }

// ReviewNoErrors is "None: no choice could have been bettered.".
func (c *Catalogue) ReviewNoErrors() string { return c.say(c.numbered[816], 0) }

// ReviewNoLesson is "There is nothing here that needs mending.".
func (c *Catalogue) ReviewNoLesson() string { return c.say(c.numbered[817], 0) }

// ReviewPlayed is "Played: {move}".
func (c *Catalogue) ReviewPlayed(move string) string { return c.say(c.numbered[818], 0, move) }

// ReviewReplayTheWholeGame is "Replay the whole game".
func (c *Catalogue) ReviewReplayTheWholeGame() string { return c.say(c.numbered[819], 0) }

// ReviewReview is "Review".
func (c *Catalogue) ReviewReview() string { return c.say(c.numbered[820], 0) }

// ReviewSituation is "{mine:n} against {theirs:n}, with {turn:n} in the turn".
func (c *Catalogue) ReviewSituation(mine int, theirs int, turn int) string {
	return c.say(c.numbered[821], 0, c.Number(mine), c.Number(theirs), c.Number(turn))
}

// ReviewSituationLast is "Last turn: {mine:n} against {theirs:n}, with {turn:n} in the turn".
func (c *Catalogue) ReviewSituationLast(mine int, theirs int, turn int) string {
	return c.say(c.numbered[822], 0, c.Number(mine), c.Number(theirs), c.Number(turn))
}

// ReviewSlight is "{count} that hardly mattered".
func (c *Catalogue) ReviewSlight(count int) string {
	return c.say(c.numbered[823], count, c.Number(count))
}

// ReviewSmallerErrors is "Smaller errors".
func (c *Catalogue) ReviewSmallerErrors() string { return c.say(c.numbered[824], 0) }

// ReviewTheLesson is "The one thing to remember".
func (c *Catalogue) ReviewTheLesson() string { return c.say(c.numbered[825], 0) }

// ReviewTitle is "Review: {players}".
func (c *Catalogue) ReviewTitle(players string) string { return c.say(c.numbered[826], 0, players) }

// ReviewTryAgain is "Try again".
func (c *Catalogue) ReviewTryAgain() string { return c.say(c.numbered[827], 0) }

// ReviewTurn is "Turn {number:n}".
func (c *Catalogue) ReviewTurn(number int) string { return c.say(c.numbered[828], 0, c.Number(number)) }

// ReviewTurnedByLuck is "a throw turned the game".
func (c *Catalogue) ReviewTurnedByLuck() string { return c.say(c.numbered[829], 0) }

// ReviewUnits is "Luck and errors are in percentage points of the chance of winning. Running out of time or resigning is no error, and leaves accuracy alone.".
func (c *Catalogue) ReviewUnits() string { return c.say(c.numbered[830], 0) }

// ReviewWhole is "The whole review".
func (c *Catalogue) ReviewWhole() string { return c.say(c.numbered[831], 0) }

// ReviewWonByBoth is "{player:person} held their own, and the dice did the rest".
func (c *Catalogue) ReviewWonByBoth(player Person) Text {
	return c.text(player.pick(c.numbered[832], c.numbered[833]), 0, player.Name)
}

// ReviewWonByLuck is "{player:person} was outplayed, and the dice won it".
func (c *Catalogue) ReviewWonByLuck(player Person) Text {
	return c.text(player.pick(c.numbered[834], c.numbered[835]), 0, player.Name)
}

// ReviewWonBySkill is "{player:person} won by playing better".
func (c *Catalogue) ReviewWonBySkill(player Person) Text {
	return c.text(player.pick(c.numbered[836], c.numbered[837]), 0, player.Name)
}

// ReviewWouldHaveSaved is "Over {count} moves, this cost {points} percentage points of the chance to win.".
func (c *Catalogue) ReviewWouldHaveSaved(count int, points string) string {
	return c.say(c.numbered[838], count, c.Number(count), points)
}

// RulebookAFullHouse is "A full house".
func (c *Catalogue) RulebookAFullHouse() string { return c.say(c.numbered[839], 0) }

// RulebookAStraight is "A straight".
func (c *Catalogue) RulebookAStraight() string { return c.say(c.numbered[840], 0) }

// RulebookAllAlikeWins is "A throw of {hand} of a kind wins the game on the spot.".
func (c *Catalogue) RulebookAllAlikeWins(hand string) string { return c.say(c.numbered[841], 0, hand) }

// RulebookAtOnce is "The first to bank {target:n} wins at once.".
func (c *Catalogue) RulebookAtOnce(target int) string {
	return c.say(c.numbered[842], 0, c.Number(target))
}

// RulebookEqualTurns is "Once someone banks {target:n}, the round is played out, so that all have had as many turns. The highest score wins.".
func (c *Catalogue) RulebookEqualTurns(target int) string {
	return c.say(c.numbered[843], 0, c.Number(target))
}

// RulebookExact is "The first to land on exactly {target:n} wins at once, whatever else a bank needs. Dice that would pass it cannot be kept, and a throw with only such dice is a bust.".
func (c *Catalogue) RulebookExact(target int) string {
	return c.say(c.numbered[844], 0, c.Number(target))
}

// RulebookFiveOfAKind is "Five of a kind".
func (c *Catalogue) RulebookFiveOfAKind() string { return c.say(c.numbered[845], 0) }

// RulebookFourAndAPair is "Four and a pair".
func (c *Catalogue) RulebookFourAndAPair() string { return c.say(c.numbered[846], 0) }

// RulebookFourOfAKind is "Four of a kind".
func (c *Catalogue) RulebookFourOfAKind() string { return c.say(c.numbered[847], 0) }

// RulebookHand is "The game is played with {hand} dice.".
func (c *Catalogue) RulebookHand(hand string) string { return c.say(c.numbered[848], 0, hand) }

// RulebookHostStarts is "The first seat starts.".
func (c *Catalogue) RulebookHostStarts() string { return c.say(c.numbered[849], 0) }

// RulebookKeepAll is "You must keep every die that scores.".
func (c *Catalogue) RulebookKeepAll() string { return c.say(c.numbered[850], 0) }

// RulebookLastRound is "Once someone banks {target:n}, everyone else has one more turn. The highest score wins.".
func (c *Catalogue) RulebookLastRound(target int) string {
	return c.say(c.numbered[851], 0, c.Number(target))
}

// RulebookManyNone is "There is nothing extra for {numbers} of a kind, except as 1s, 5s or a second three.".
func (c *Catalogue) RulebookManyNone(numbers string) string {
	return c.say(c.numbered[852], 0, numbers)
}

// RulebookManyNoneOfFive is "There is nothing extra for {numbers} of a kind, except as 1s or 5s.".
func (c *Catalogue) RulebookManyNoneOfFive(numbers string) string {
	return c.say(c.numbered[853], 0, numbers)
}

// RulebookMinimum is "Every bank must be at least {points:n}.".
func (c *Catalogue) RulebookMinimum(points int) string {
	return c.say(c.numbered[854], 0, c.Number(points))
}

// RulebookNoScore is "If nothing scores in a throw of all {hand} dice, that is worth {points:n} and gives hot dice.".
func (c *Catalogue) RulebookNoScore(hand string, points int) string {
	return c.say(c.numbered[855], 0, hand, c.Number(points))
}

// RulebookNothingAtAll is "Nothing at all".
func (c *Catalogue) RulebookNothingAtAll() string { return c.say(c.numbered[856], 0) }

// RulebookOnesWin is "A throw of {hand} 1s wins the game on the spot.".
func (c *Catalogue) RulebookOnesWin(hand string) string { return c.say(c.numbered[857], 0, hand) }

// RulebookOpening is "From a score of 0, a turn must reach {points:n} to be banked.".
func (c *Catalogue) RulebookOpening(points int) string {
	return c.say(c.numbered[858], 0, c.Number(points))
}

// RulebookOpeningOnce is "Your first bank of the game must reach {points:n}.".
func (c *Catalogue) RulebookOpeningOnce(points int) string {
	return c.say(c.numbered[859], 0, c.Number(points))
}

// RulebookPiggyback is "After a bank, the next player may take over: start with those points, and roll the dice that were left. The banker loses nothing.".
func (c *Catalogue) RulebookPiggyback() string { return c.say(c.numbered[860], 0) }

// RulebookPiggybackOnceOpen is "You must have opened to take over.".
func (c *Catalogue) RulebookPiggybackOnceOpen() string { return c.say(c.numbered[861], 0) }

// RulebookProve is "To bank, your latest keep must count a 1 or a 5 on its own. After a bare set, you roll on to prove it.".
func (c *Catalogue) RulebookProve() string { return c.say(c.numbered[862], 0) }

// RulebookRollHotDice is "Hot dice must be rolled again, and cannot be banked.".
func (c *Catalogue) RulebookRollHotDice() string { return c.say(c.numbered[863], 0) }

// RulebookRollOff is "Everyone throws one die, and the highest starts.".
func (c *Catalogue) RulebookRollOff() string { return c.say(c.numbered[864], 0) }

// RulebookSingle is "A {face}".
func (c *Catalogue) RulebookSingle(face string) string { return c.say(c.numbered[865], 0, face) }

// RulebookSixOfAKind is "Six of a kind".
func (c *Catalogue) RulebookSixOfAKind() string { return c.say(c.numbered[866], 0) }

// RulebookThreeBusts is "Your third bust running costs {points:n}, down to 0 at the least.".
func (c *Catalogue) RulebookThreeBusts(points int) string {
	return c.say(c.numbered[867], 0, c.Number(points))
}

// RulebookThreeBustsAll is "Your third bust running costs your whole score.".
func (c *Catalogue) RulebookThreeBustsAll() string { return c.say(c.numbered[868], 0) }

// RulebookThreePairs is "Three pairs".
func (c *Catalogue) RulebookThreePairs() string { return c.say(c.numbered[869], 0) }

// RulebookTie is "A tie goes to whoever got there first.".
func (c *Catalogue) RulebookTie() string { return c.say(c.numbered[870], 0) }

// RulebookTimesTriple is "{set} ({times:n}\u00a0×\u00a0three)".
func (c *Catalogue) RulebookTimesTriple(set string, times int) string {
	return c.say(c.numbered[871], 0, set, c.Number(times))
}

// RulebookTriple is "Three {face:n}s".
func (c *Catalogue) RulebookTriple(face int) string { return c.say(c.numbered[872], 0, c.Number(face)) }

// RulebookTriplePlus is "{set} (three + {points:n})".
func (c *Catalogue) RulebookTriplePlus(points int, set string) string {
	return c.say(c.numbered[873], 0, c.Number(points), set)
}

// RulebookTwoTriples is "Two triples".
func (c *Catalogue) RulebookTwoTriples() string { return c.say(c.numbered[874], 0) }

// RulebookTwosWipe is "Four or more 2s in one throw end the turn and set your score back to 0.".
func (c *Catalogue) RulebookTwosWipe() string { return c.say(c.numbered[875], 0) }

// RulesAbout is "A handful of dice, and one question: bank what you have, or roll for more? Also known as Farkle and Zilch.".
func (c *Catalogue) RulesAbout() string { return c.say(c.numbered[876], 0) }

// RulesAboutOtherNames is "In English the game is also Farkle and Zilch. It is Zehntausend or Macke in German, Dix Mille or le 5000 in French, Diez Mil in Spanish and Zece mii in Romanian.".
func (c *Catalogue) RulesAboutOtherNames() string { return c.say(c.numbered[877], 0) }

// RulesAboutResultPoints is "A win earns 100, and 1 more for each full 100 of your lead, up to 200. A loss earns 4 for each full 1,000 that you scored. They rank the Daily and add up on your page.".
func (c *Catalogue) RulesAboutResultPoints() string { return c.say(c.numbered[878], 0) }

// RulesBackToTheGame is "Back to the game".
func (c *Catalogue) RulesBackToTheGame() string { return c.say(c.numbered[879], 0) }

// RulesDice is "{count} dice".
func (c *Catalogue) RulesDice(count int) string {
	return c.say(c.numbered[880], count, c.Number(count))
}

// RulesHowToPlay is "How to play".
func (c *Catalogue) RulesHowToPlay() string { return c.say(c.numbered[881], 0) }

// RulesItsRules is "These are its rules: <b>{rules}</b>.".
func (c *Catalogue) RulesItsRules(rules string) Text { return c.text(c.numbered[882], 0, rules) }

// RulesLessonBank is "Banking adds the turn’s points to your score and passes the dice. Rolling on may add more: these three 4s add {points:n}.".
func (c *Catalogue) RulesLessonBank(points int) string {
	return c.say(c.numbered[883], 0, c.Number(points))
}

// RulesLessonBust is "The whole turn’s points are lost. What you banked before is safe.".
func (c *Catalogue) RulesLessonBust() string { return c.say(c.numbered[884], 0) }

// RulesLessonBustAndWorse is "The whole turn’s points are lost. By these rules, even banked points are not quite safe.".
func (c *Catalogue) RulesLessonBustAndWorse() string { return c.say(c.numbered[885], 0) }

// RulesLessonHotDice is "All {hand} come back, and the turn goes on with its points still at stake.".
func (c *Catalogue) RulesLessonHotDice(hand string) string { return c.say(c.numbered[886], 0, hand) }

// RulesLessonKeep is "You need not keep them all. Here the 1 and the 5 make {points:n}. Dice from different throws never combine.".
func (c *Catalogue) RulesLessonKeep(points int) string {
	return c.say(c.numbered[887], 0, c.Number(points))
}

// RulesLessonKeepAll is "Here the 1 and the 5 make {points:n}. Dice from different throws never combine.".
func (c *Catalogue) RulesLessonKeepAll(points int) string {
	return c.say(c.numbered[888], 0, c.Number(points))
}

// RulesLessonProve is "Banking adds the turn’s points to your score and passes the dice. Rolling on may add more: these three 4s add {points:n}, but then you must roll again, for a 1 or a 5.".
func (c *Catalogue) RulesLessonProve(points int) string {
	return c.say(c.numbered[889], 0, c.Number(points))
}

// RulesLessonRoll is "1s and 5s score, and so do three of a kind and a few larger sets.".
func (c *Catalogue) RulesLessonRoll() string { return c.say(c.numbered[890], 0) }

// RulesNotItsRules is "It is not played as shown here: <a>see its own rules</a>.".
func (c *Catalogue) RulesNotItsRules(link string) Text { return c.text(c.numbered[891], 0, link) }

// RulesOfPreset is "{preset} rules".
func (c *Catalogue) RulesOfPreset(preset string) string { return c.say(c.numbered[892], 0, preset) }

// RulesOfPresetTo is "{preset} to {target:n}".
func (c *Catalogue) RulesOfPresetTo(preset string, target int) string {
	return c.say(c.numbered[893], 0, preset, c.Number(target))
}

// RulesOfTheHouse is "House rules".
func (c *Catalogue) RulesOfTheHouse() string { return c.say(c.numbered[894], 0) }

// RulesOneVersion is "This is one written version: the game varies from family to family, and you can change any rule.".
func (c *Catalogue) RulesOneVersion() string { return c.say(c.numbered[895], 0) }

// RulesOtherNames is "Other names".
func (c *Catalogue) RulesOtherNames() string { return c.say(c.numbered[896], 0) }

// RulesPrint is "Print on one sheet".
func (c *Catalogue) RulesPrint() string { return c.say(c.numbered[897], 0) }

// RulesResultPoints is "Result points".
func (c *Catalogue) RulesResultPoints() string { return c.say(c.numbered[898], 0) }

// RulesRisks is "The chance of a bust".
func (c *Catalogue) RulesRisks() string { return c.say(c.numbered[899], 0) }

// RulesRisksNearTheTarget is "Near the target it is higher, since a throw can be too much.".
func (c *Catalogue) RulesRisksNearTheTarget() string { return c.say(c.numbered[900], 0) }

// RulesRuleSets is "Rule sets".
func (c *Catalogue) RulesRuleSets() string { return c.say(c.numbered[901], 0) }

// RulesSetUpATable is "Play these with friends".
func (c *Catalogue) RulesSetUpATable() string { return c.say(c.numbered[902], 0) }

// RulesSheetTitle is "Ten Thousand: {rules}".
func (c *Catalogue) RulesSheetTitle(rules string) string { return c.say(c.numbered[903], 0, rules) }

// RulesShouldIRoll is "Should I roll? Ask for the exact odds".
func (c *Catalogue) RulesShouldIRoll() string { return c.say(c.numbered[904], 0) }

// RulesStepBank is "Bank, or roll the rest".
func (c *Catalogue) RulesStepBank() string { return c.say(c.numbered[905], 0) }

// RulesStepBust is "Nothing scores? Bust!".
func (c *Catalogue) RulesStepBust() string { return c.say(c.numbered[906], 0) }

// RulesStepHotDice is "All {hand} kept? Hot dice!".
func (c *Catalogue) RulesStepHotDice(hand string) string { return c.say(c.numbered[907], 0, hand) }

// RulesStepKeep is "Keep at least one that scores".
func (c *Catalogue) RulesStepKeep() string { return c.say(c.numbered[908], 0) }

// RulesStepKeepAll is "Keep all that score".
func (c *Catalogue) RulesStepKeepAll() string { return c.say(c.numbered[909], 0) }

// RulesStepRoll is "Roll {hand} dice".
func (c *Catalogue) RulesStepRoll(hand string) string { return c.say(c.numbered[910], 0, hand) }

// RulesTryItAgainstEasy is "Try it against Easy".
func (c *Catalogue) RulesTryItAgainstEasy() string { return c.say(c.numbered[911], 0) }

// RulesWhatScores is "What scores".
func (c *Catalogue) RulesWhatScores() string { return c.say(c.numbered[912], 0) }

// ScoresBustsRunning is "{count} busts running".
func (c *Catalogue) ScoresBustsRunning(count int) string {
	return c.say(c.numbered[913], count, c.Number(count))
}

// ScoresOut is "out".
func (c *Catalogue) ScoresOut() string { return c.say(c.numbered[914], 0) }

// ScoresScores is "Scores".
func (c *Catalogue) ScoresScores() string { return c.say(c.numbered[915], 0) }

// ScoresToWin is "{chance} to win".
func (c *Catalogue) ScoresToWin(chance string) string { return c.say(c.numbered[916], 0, chance) }

// ScoresYou is "you".
func (c *Catalogue) ScoresYou() string { return c.say(c.numbered[917], 0) }

// SetAlike is "{number} {face:n}s".
func (c *Catalogue) SetAlike(face int, number string) string {
	return c.say(c.numbered[918], 0, c.Number(face), number)
}

// SetFourAndPair is "four and a pair".
func (c *Catalogue) SetFourAndPair() string { return c.say(c.numbered[919], 0) }

// SetFullHouse is "a full house".
func (c *Catalogue) SetFullHouse() string { return c.say(c.numbered[920], 0) }

// SetNoScore is "nothing at all".
func (c *Catalogue) SetNoScore() string { return c.say(c.numbered[921], 0) }

// SetRun is "{from:n} to {to:n}".
func (c *Catalogue) SetRun(from int, to int) string {
	return c.say(c.numbered[922], 0, c.Number(from), c.Number(to))
}

// SetSingle is "a {face:n}".
func (c *Catalogue) SetSingle(face int) string { return c.say(c.numbered[923], 0, c.Number(face)) }

// SetStraight is "a straight".
func (c *Catalogue) SetStraight() string { return c.say(c.numbered[924], 0) }

// SetTheFace is "the {face:n}s".
func (c *Catalogue) SetTheFace(count int, face int) string {
	return c.say(c.numbered[925], count, c.Number(count), c.Number(face))
}

// SetThreePairs is "three pairs".
func (c *Catalogue) SetThreePairs() string { return c.say(c.numbered[926], 0) }

// SetTwoTriples is "two triples".
func (c *Catalogue) SetTwoTriples() string { return c.say(c.numbered[927], 0) }

// SetupAFriendByLink is "A friend, by link".
func (c *Catalogue) SetupAFriendByLink() string { return c.say(c.numbered[928], 0) }

// SetupAFriendHere is "A friend, on this device".
func (c *Catalogue) SetupAFriendHere() string { return c.say(c.numbered[929], 0) }

// SetupANewGame is "A new game".
func (c *Catalogue) SetupANewGame() string { return c.say(c.numbered[930], 0) }

// SetupAboutBoxed is "The shop’s game: {opening:n} to open, and a last round.".
func (c *Catalogue) SetupAboutBoxed(opening int) string {
	return c.say(c.numbered[931], 0, c.Number(opening))
}

// SetupAboutCinqMille is "France. Five dice, to exactly {target:n}.".
func (c *Catalogue) SetupAboutCinqMille(target int) string {
	return c.say(c.numbered[932], 0, c.Number(target))
}

// SetupAboutClassic is "A straight is {straight:n}. First to {target:n} wins.".
func (c *Catalogue) SetupAboutClassic(straight int, target int) string {
	return c.say(c.numbered[933], 0, c.Number(straight), c.Number(target))
}

// SetupAboutDays is "Your games wait on the home page, and an alert can say when it is your turn".
func (c *Catalogue) SetupAboutDays() string { return c.say(c.numbered[934], 0) }

// SetupAboutDiezMil is "Argentina. Five dice, and five alike wins.".
func (c *Catalogue) SetupAboutDiezMil() string { return c.say(c.numbered[935], 0) }

// SetupAboutLive is "all there at once".
func (c *Catalogue) SetupAboutLive() string { return c.say(c.numbered[936], 0) }

// SetupAboutNoClock is "With no clock, the others may pass your turn after five minutes of silence".
func (c *Catalogue) SetupAboutNoClock() string { return c.say(c.numbered[937], 0) }

// SetupAboutOverDays is "each in their own time".
func (c *Catalogue) SetupAboutOverDays() string { return c.say(c.numbered[938], 0) }

// SetupAboutOwn is "Change any rule below.".
func (c *Catalogue) SetupAboutOwn() string { return c.say(c.numbered[939], 0) }

// SetupAboutQuick is "Standard, but only to {target:n}.".
func (c *Catalogue) SetupAboutQuick(target int) string {
	return c.say(c.numbered[940], 0, c.Number(target))
}

// SetupAboutStandard is "To {target:n}. Each extra die doubles a three of a kind.".
func (c *Catalogue) SetupAboutStandard(target int) string {
	return c.say(c.numbered[941], 0, c.Number(target))
}

// SetupAboutTavern is "A short race to {target:n}, with five-dice straights.".
func (c *Catalogue) SetupAboutTavern(target int) string {
	return c.say(c.numbered[942], 0, c.Number(target))
}

// SetupAboutWild is "Four 2s wipe out your score. Six of a kind wins.".
func (c *Catalogue) SetupAboutWild() string { return c.say(c.numbered[943], 0) }

// SetupAboutZehntausend is "Germany. Five dice, and a 1 or a 5 proves a set.".
func (c *Catalogue) SetupAboutZehntausend() string { return c.say(c.numbered[944], 0) }

// SetupAboutZilch is "Bank {minimum:n} or more. Three busts cost {penalty:n}.".
func (c *Catalogue) SetupAboutZilch(minimum int, penalty int) string {
	return c.say(c.numbered[945], 0, c.Number(minimum), c.Number(penalty))
}

// SetupAddAPlayer is "Add a player…".
func (c *Catalogue) SetupAddAPlayer() string { return c.say(c.numbered[946], 0) }

// SetupChangeTheRules is "Change the rules".
func (c *Catalogue) SetupChangeTheRules() string { return c.say(c.numbered[947], 0) }

// SetupChanges is "{count} changes".
func (c *Catalogue) SetupChanges(count int) string {
	return c.say(c.numbered[948], count, c.Number(count))
}

// SetupClock is "Time for each move".
func (c *Catalogue) SetupClock() string { return c.say(c.numbered[949], 0) }

// SetupCoach is "Practise with a coach".
func (c *Catalogue) SetupCoach() string { return c.say(c.numbered[950], 0) }

// SetupCoachHint is "Hints on request. The game is left out of your figures".
func (c *Catalogue) SetupCoachHint() string { return c.say(c.numbered[951], 0) }

// SetupComputer is "Computer: {level}".
func (c *Catalogue) SetupComputer(level string) string { return c.say(c.numbered[952], 0, level) }

// SetupDice is "Dice".
func (c *Catalogue) SetupDice() string { return c.say(c.numbered[953], 0) }

// SetupFirstMove is "Each player’s first move has at least {minutes:n} minutes".
func (c *Catalogue) SetupFirstMove(minutes int) string {
	return c.say(c.numbered[954], 0, c.Number(minutes))
}

// SetupGettingIn is "Getting in".
func (c *Catalogue) SetupGettingIn() string { return c.say(c.numbered[955], 0) }

// SetupHowMany is "How many players?".
func (c *Catalogue) SetupHowMany() string { return c.say(c.numbered[956], 0) }

// SetupInFull is "Read these rules in full".
func (c *Catalogue) SetupInFull() string { return c.say(c.numbered[957], 0) }

// SetupLess is "Less".
func (c *Catalogue) SetupLess() string { return c.say(c.numbered[958], 0) }

// SetupListed is "Show this game under Watch".
func (c *Catalogue) SetupListed() string { return c.say(c.numbered[959], 0) }

// SetupListedHint is "Otherwise only those with its link can find it".
func (c *Catalogue) SetupListedHint() string { return c.say(c.numbered[960], 0) }

// SetupLive is "Live".
func (c *Catalogue) SetupLive() string { return c.say(c.numbered[961], 0) }

// SetupMe is "Me".
func (c *Catalogue) SetupMe() string { return c.say(c.numbered[962], 0) }

// SetupMinutes is "{minutes:n} min".
func (c *Catalogue) SetupMinutes(minutes int) string {
	return c.say(c.numbered[963], 0, c.Number(minutes))
}

// SetupMore is "More".
func (c *Catalogue) SetupMore() string { return c.say(c.numbered[964], 0) }

// SetupNameForSeat is "Name for seat {number}".
func (c *Catalogue) SetupNameForSeat(number string) string { return c.say(c.numbered[965], 0, number) }

// SetupNoClock is "None".
func (c *Catalogue) SetupNoClock() string { return c.say(c.numbered[966], 0) }

// SetupNobody is "Nobody".
func (c *Catalogue) SetupNobody() string { return c.say(c.numbered[967], 0) }

// SetupOverDays is "Over days".
func (c *Catalogue) SetupOverDays() string { return c.say(c.numbered[968], 0) }

// SetupQuickGame is "Quick game".
func (c *Catalogue) SetupQuickGame() string { return c.say(c.numbered[969], 0) }

// SetupRealDice is "Our own: enter every throw, for a referee".
func (c *Catalogue) SetupRealDice() string { return c.say(c.numbered[970], 0) }

// SetupRisks is "Risks".
func (c *Catalogue) SetupRisks() string { return c.say(c.numbered[971], 0) }

// SetupRules is "Rules".
func (c *Catalogue) SetupRules() string { return c.say(c.numbered[972], 0) }

// SetupScorepad is "Our own: enter each turn’s total".
func (c *Catalogue) SetupScorepad() string { return c.say(c.numbered[973], 0) }

// SetupScoring is "Scoring".
func (c *Catalogue) SetupScoring() string { return c.say(c.numbered[974], 0) }

// SetupSeat is "Seat {number}".
func (c *Catalogue) SetupSeat(number string) string { return c.say(c.numbered[975], 0, number) }

// SetupSeconds is "{seconds:n} s".
func (c *Catalogue) SetupSeconds(seconds int) string {
	return c.say(c.numbered[976], 0, c.Number(seconds))
}

// SetupServerDice is "Thrown for us".
func (c *Catalogue) SetupServerDice() string { return c.say(c.numbered[977], 0) }

// SetupStartTheGame is "Start the game".
func (c *Catalogue) SetupStartTheGame() string { return c.say(c.numbered[978], 0) }

// SetupTheEnd is "The end".
func (c *Catalogue) SetupTheEnd() string { return c.say(c.numbered[979], 0) }

// SetupTheOthers is "The others".
func (c *Catalogue) SetupTheOthers() string { return c.say(c.numbered[980], 0) }

// SetupTheirName is "Their name".
func (c *Catalogue) SetupTheirName() string { return c.say(c.numbered[981], 0) }

// SetupWhoPlays is "Who plays".
func (c *Catalogue) SetupWhoPlays() string { return c.say(c.numbered[982], 0) }

// SetupWhoToPlay is "Choose your opponent".
func (c *Catalogue) SetupWhoToPlay() string { return c.say(c.numbered[983], 0) }

// SetupYourOwn is "Your own".
func (c *Catalogue) SetupYourOwn() string { return c.say(c.numbered[984], 0) }

// SheetCalledOff is "If someone never moves, the game is called off and counts for nobody.".
func (c *Catalogue) SheetCalledOff() string { return c.say(c.numbered[985], 0) }

// SheetClock is "Each move has {seconds:n} seconds. Running out passes the turn, and three turns in a row resign the seat.".
func (c *Catalogue) SheetClock(seconds int) string {
	return c.say(c.numbered[986], 0, c.Number(seconds))
}

// SheetClockButFirst is "Each move has {seconds:n} seconds, but each player’s first has {minutes:n} minutes. Running out passes the turn, and three turns in a row resign the seat.".
func (c *Catalogue) SheetClockButFirst(minutes int, seconds int) string {
	return c.say(c.numbered[987], 0, c.Number(minutes), c.Number(seconds))
}

// SheetClose is "Close".
func (c *Catalogue) SheetClose() string { return c.say(c.numbered[988], 0) }

// SheetDays is "Each move has {count} days. Running out passes the turn, and three turns in a row resign the seat.".
func (c *Catalogue) SheetDays(count int) string {
	return c.say(c.numbered[989], count, c.Number(count))
}

// SheetMore is "How to play, with pictures".
func (c *Catalogue) SheetMore() string { return c.say(c.numbered[990], 0) }

// SheetRules is "Rules".
func (c *Catalogue) SheetRules() string { return c.say(c.numbered[991], 0) }

// SheetScorepad is "Throw and count for yourselves, then enter each turn’s total. The pad holds you to the target, the least bank, the penalty for busts and the ending.".
func (c *Catalogue) SheetScorepad() string { return c.say(c.numbered[992], 0) }

// SheetSummary is "Keep at least one die that scores, then bank or roll the rest. If nothing scores, the turn’s points are lost.".
func (c *Catalogue) SheetSummary() string { return c.say(c.numbered[993], 0) }

// SiteAboutApp is "The six-dice game of pushing your luck.".
func (c *Catalogue) SiteAboutApp() string { return c.say(c.numbered[994], 0) }

// SiteBackToTheStart is "Back to the start".
func (c *Catalogue) SiteBackToTheStart() string { return c.say(c.numbered[995], 0) }

// SiteChart is "A chart: {subject}".
func (c *Catalogue) SiteChart(subject string) string { return c.say(c.numbered[996], 0, subject) }

// SiteDaily is "Daily".
func (c *Catalogue) SiteDaily() string { return c.say(c.numbered[997], 0) }

// SiteGoBack is "Go back".
func (c *Catalogue) SiteGoBack() string { return c.say(c.numbered[998], 0) }

// SiteHomeTitle is "{site}: the dice game of pushing your luck".
func (c *Catalogue) SiteHomeTitle(site string) string { return c.say(c.numbered[999], 0, site) }

// SiteLearn is "Learn".
func (c *Catalogue) SiteLearn() string { return c.say(c.numbered[1000], 0) }

// SiteMain is "Main".
func (c *Catalogue) SiteMain() string { return c.say(c.numbered[1001], 0) }

// SiteMe is "Me".
func (c *Catalogue) SiteMe() string { return c.say(c.numbered[1002], 0) }

// SiteName is "Ten Thousand".
func (c *Catalogue) SiteName() string { return c.say(c.numbered[1003], 0) }

// SitePlay is "Play".
func (c *Catalogue) SitePlay() string { return c.say(c.numbered[1004], 0) }

// SiteReconnecting is "Connection lost. Reconnecting…".
func (c *Catalogue) SiteReconnecting() string { return c.say(c.numbered[1005], 0) }

// SiteSkipToTheContent is "Skip to the content".
func (c *Catalogue) SiteSkipToTheContent() string { return c.say(c.numbered[1006], 0) }

// SiteSummary is "Six dice, one question: bank or roll? Play Farkle free, with no account, against the computer or your friends.".
func (c *Catalogue) SiteSummary() string { return c.say(c.numbered[1007], 0) }

// SiteTitle is "{page} · {site}".
func (c *Catalogue) SiteTitle(page string, site string) string {
	return c.say(c.numbered[1008], 0, page, site)
}

// SiteWatch is "Watch".
func (c *Catalogue) SiteWatch() string { return c.say(c.numbered[1009], 0) }

// SolvingQueueFull is "The solver is busy with other rules. Waiting for a place in its queue…".
func (c *Catalogue) SolvingQueueFull() string { return c.say(c.numbered[1010], 0) }

// SolvingQueued is "These rules are in the solver’s queue…".
func (c *Catalogue) SolvingQueued() string { return c.say(c.numbered[1011], 0) }

// SolvingUnderWay is "Working out the exact odds for these rules: {done}".
func (c *Catalogue) SolvingUnderWay(done string) string { return c.say(c.numbered[1012], 0, done) }

// SpeechHotDice is "Hot dice".
func (c *Catalogue) SpeechHotDice() string { return c.say(c.numbered[1013], 0) }

// SpeechPenalty is "That costs {points:n}".
func (c *Catalogue) SpeechPenalty(points int) string {
	return c.say(c.numbered[1014], 0, c.Number(points))
}

// SpeechScore is "Score {score:n}".
func (c *Catalogue) SpeechScore(score int) string { return c.say(c.numbered[1015], 0, c.Number(score)) }

// SpeechSoFar is "{points:n} so far this turn".
func (c *Catalogue) SpeechSoFar(points int) string {
	return c.say(c.numbered[1016], 0, c.Number(points))
}

// SpeechThrew is "{player:person} threw {faces}".
func (c *Catalogue) SpeechThrew(faces string, player Person) Text {
	return c.text(player.pick(c.numbered[1017], c.numbered[1018]), 0, faces, player.Name)
}

// StoryAbandoned is "This game was abandoned".
func (c *Catalogue) StoryAbandoned() string { return c.say(c.numbered[1019], 0) }

// StoryBanked is "{player:person} banked {points:n}".
func (c *Catalogue) StoryBanked(player Person, points int) Text {
	return c.text(player.pick(c.numbered[1020], c.numbered[1021]), 0, player.Name, c.Number(points))
}

// StoryBusted is "{player:person} busted and lost {points:n}".
func (c *Catalogue) StoryBusted(player Person, points int) Text {
	return c.text(player.pick(c.numbered[1022], c.numbered[1023]), 0, player.Name, c.Number(points))
}

// StoryDayClosed is "The day closed before the game was finished".
func (c *Catalogue) StoryDayClosed() string { return c.say(c.numbered[1024], 0) }

// StoryEarns is "{player:person} earns {count} result points".
func (c *Catalogue) StoryEarns(count int, player Person) Text {
	return c.text(player.pick(c.numbered[1025], c.numbered[1026]), count, c.Number(count), player.Name)
}

// StoryEveryoneElseLeft is "Everyone else resigned or ran out of time".
func (c *Catalogue) StoryEveryoneElseLeft() string { return c.say(c.numbered[1027], 0) }

// StoryEveryoneElseResigned is "Everyone else resigned".
func (c *Catalogue) StoryEveryoneElseResigned() string { return c.say(c.numbered[1028], 0) }

// StoryEveryoneElseTimedOut is "Everyone else ran out of time".
func (c *Catalogue) StoryEveryoneElseTimedOut() string { return c.say(c.numbered[1029], 0) }

// StoryGameOver is "Game over".
func (c *Catalogue) StoryGameOver() string { return c.say(c.numbered[1030], 0) }

// StoryGotThereFirst is "{player:person} was the first to {target:n}".
func (c *Catalogue) StoryGotThereFirst(player Person, target int) Text {
	return c.text(player.pick(c.numbered[1031], c.numbered[1032]), 0, player.Name, c.Number(target))
}

// StoryHighest is "{player:person} reached {target:n}, and led once all had played".
func (c *Catalogue) StoryHighest(player Person, target int) Text {
	return c.text(player.pick(c.numbered[1033], c.numbered[1034]), 0, player.Name, c.Number(target))
}

// StoryLanded is "{player:person} landed on exactly {target:n}".
func (c *Catalogue) StoryLanded(player Person, target int) Text {
	return c.text(player.pick(c.numbered[1035], c.numbered[1036]), 0, player.Name, c.Number(target))
}

// StoryLastTimeOut is "One more time-out resigns this seat".
func (c *Catalogue) StoryLastTimeOut() string { return c.say(c.numbered[1037], 0) }

// StoryLastTurn is "Last turn: {player:person} needs {needed:n} to pass {score:n}".
func (c *Catalogue) StoryLastTurn(needed int, player Person, score int) Text {
	return c.text(player.pick(c.numbered[1038], c.numbered[1039]), 0, c.Number(needed), player.Name, c.Number(score))
}

// StoryNeedsExactly is "{player:person} needs exactly {points:n} more".
func (c *Catalogue) StoryNeedsExactly(player Person, points int) Text {
	return c.text(player.pick(c.numbered[1040], c.numbered[1041]), 0, player.Name, c.Number(points))
}

// StoryNeverBegan is "This table closed before the game began".
func (c *Catalogue) StoryNeverBegan() string { return c.say(c.numbered[1042], 0) }

// StoryNoResult is "No result".
func (c *Catalogue) StoryNoResult() string { return c.say(c.numbered[1043], 0) }

// StoryNoScore is "Nothing scores, which is worth {points:n} here".
func (c *Catalogue) StoryNoScore(points int) string {
	return c.say(c.numbered[1044], 0, c.Number(points))
}

// StoryOffer is "{player:person} may take over {points:n} and roll the {count} dice left".
func (c *Catalogue) StoryOffer(count int, player Person, points int) Text {
	return c.text(player.pick(c.numbered[1045], c.numbered[1046]), count, c.Number(count), player.Name, c.Number(points))
}

// StoryOnlyComputersWereLeft is "Only computers were left".
func (c *Catalogue) StoryOnlyComputersWereLeft() string { return c.say(c.numbered[1047], 0) }

// StoryOpening is "A first bank needs {points:n}".
func (c *Catalogue) StoryOpening(points int) string {
	return c.say(c.numbered[1048], 0, c.Number(points))
}

// StoryPenalised is "{player:person}: a third bust running".
func (c *Catalogue) StoryPenalised(player Person) Text {
	return c.text(player.pick(c.numbered[1049], c.numbered[1050]), 0, player.Name)
}

// StoryResigned is "{player:person} resigned".
func (c *Catalogue) StoryResigned(player Person) Text {
	return c.text(player.pick(c.numbered[1051], c.numbered[1052]), 0, player.Name)
}

// StoryStarts is "{player:person} starts".
func (c *Catalogue) StoryStarts(player Person) Text {
	return c.text(player.pick(c.numbered[1053], c.numbered[1054]), 0, player.Name)
}

// StoryThirdBust is "Another bust costs {player:person} {points:n}".
func (c *Catalogue) StoryThirdBust(player Person, points int) Text {
	return c.text(player.pick(c.numbered[1055], c.numbered[1056]), 0, player.Name, c.Number(points))
}

// StoryThrewAllAlike is "{player:person} threw {set}, which wins on the spot".
func (c *Catalogue) StoryThrewAllAlike(player Person, set string) Text {
	return c.text(player.pick(c.numbered[1057], c.numbered[1058]), 0, player.Name, set)
}

// StoryThrewNothing is "{player:person} threw nothing that scores".
func (c *Catalogue) StoryThrewNothing(player Person) Text {
	return c.text(player.pick(c.numbered[1059], c.numbered[1060]), 0, player.Name)
}

// StoryThrewTooMuch is "{player:person} could keep nothing".
func (c *Catalogue) StoryThrewTooMuch(player Person) Text {
	return c.text(player.pick(c.numbered[1061], c.numbered[1062]), 0, player.Name)
}

// StoryTie is "A tie goes to whoever got there first".
func (c *Catalogue) StoryTie() string { return c.say(c.numbered[1063], 0) }

// StoryTimedOut is "{player:person} ran out of time".
func (c *Catalogue) StoryTimedOut(player Person) Text {
	return c.text(player.pick(c.numbered[1064], c.numbered[1065]), 0, player.Name)
}

// StoryTimedOutAgain is "{player:person} ran out of time three turns running".
func (c *Catalogue) StoryTimedOutAgain(player Person) Text {
	return c.text(player.pick(c.numbered[1066], c.numbered[1067]), 0, player.Name)
}

// StoryTimedOutAndLost is "{player:person} ran out of time and lost {points:n}".
func (c *Catalogue) StoryTimedOutAndLost(player Person, points int) Text {
	return c.text(player.pick(c.numbered[1068], c.numbered[1069]), 0, player.Name, c.Number(points))
}

// StoryTookOver is "{player:person} took over {points:n}, with {count} dice".
func (c *Catalogue) StoryTookOver(count int, player Person, points int) Text {
	return c.text(player.pick(c.numbered[1070], c.numbered[1071]), count, c.Number(count), player.Name, c.Number(points))
}

// StoryTurn is "{player:person}’s turn".
func (c *Catalogue) StoryTurn(player Person) Text {
	return c.text(player.pick(c.numbered[1072], c.numbered[1073]), 0, player.Name)
}

// StoryUnproved is "No bank until a single 1 or 5 proves this set".
func (c *Catalogue) StoryUnproved() string { return c.say(c.numbered[1074], 0) }

// StoryWins is "{player:person} wins".
func (c *Catalogue) StoryWins(player Person) Text {
	return c.text(player.pick(c.numbered[1075], c.numbered[1076]), 0, player.Name)
}

// StoryWinsRollOff is "{player:person} wins the roll-off".
func (c *Catalogue) StoryWinsRollOff(player Person) Text {
	return c.text(player.pick(c.numbered[1077], c.numbered[1078]), 0, player.Name)
}

// StoryWinsTiedRollOff is "{player:person} wins the roll-off, after a tie".
func (c *Catalogue) StoryWinsTiedRollOff(player Person) Text {
	return c.text(player.pick(c.numbered[1079], c.numbered[1080]), 0, player.Name)
}

// StoryWiped is "{player:person} threw four or more 2s and went back to 0".
func (c *Catalogue) StoryWiped(player Person) Text {
	return c.text(player.pick(c.numbered[1081], c.numbered[1082]), 0, player.Name)
}

// StrategyAbout is "Worked out from the exact odds of a game of two.".
func (c *Catalogue) StrategyAbout() string { return c.say(c.numbered[1083], 0) }

// StrategyAboutBanking is "Bank once the turn has this much, and roll on below it.".
func (c *Catalogue) StrategyAboutBanking() string { return c.say(c.numbered[1084], 0) }

// StrategyAboutFinishing is "When it will be theirs, reaching the target is not enough. From just short of it, bank at:".
func (c *Catalogue) StrategyAboutFinishing() string { return c.say(c.numbered[1085], 0) }

// StrategyAboutKeeping is "Common throws, when both have {score:n}.".
func (c *Catalogue) StrategyAboutKeeping(score int) string {
	return c.say(c.numbered[1086], 0, c.Number(score))
}

// StrategyAboutOpening is "Opening takes {points:n}. While both have 0, bank from:".
func (c *Catalogue) StrategyAboutOpening(points int) string {
	return c.say(c.numbered[1087], 0, c.Number(points))
}

// StrategyAboutPassing is "When it is yours, roll until you can pass them, and then bank. This is how often that works:".
func (c *Catalogue) StrategyAboutPassing() string { return c.say(c.numbered[1088], 0) }

// StrategyAfter is "after {points:n}".
func (c *Catalogue) StrategyAfter(points int) string {
	return c.say(c.numbered[1089], 0, c.Number(points))
}

// StrategyAhead is "Ahead".
func (c *Catalogue) StrategyAhead() string { return c.say(c.numbered[1090], 0) }

// StrategyAsk is "Ask about any throw".
func (c *Catalogue) StrategyAsk() string { return c.say(c.numbered[1091], 0) }

// StrategyAtOnce is "Nobody has one: the first to {target:n} wins, so bank as soon as that gets you there.".
func (c *Catalogue) StrategyAtOnce(target int) string {
	return c.say(c.numbered[1092], 0, c.Number(target))
}

// StrategyBehind is "Behind".
func (c *Catalogue) StrategyBehind() string { return c.say(c.numbered[1093], 0) }

// StrategyClose is "Close".
func (c *Catalogue) StrategyClose() string { return c.say(c.numbered[1094], 0) }

// StrategyDiceLeft is "Dice left".
func (c *Catalogue) StrategyDiceLeft() string { return c.say(c.numbered[1095], 0) }

// StrategyExact is "Nobody has one: landing exactly on {target:n} wins. Near it, bank small turns, since a throw that scores too much is a bust.".
func (c *Catalogue) StrategyExact(target int) string {
	return c.say(c.numbered[1096], 0, c.Number(target))
}

// StrategyFarAhead is "Far ahead".
func (c *Catalogue) StrategyFarAhead() string { return c.say(c.numbered[1097], 0) }

// StrategyFirstThrow is "first throw".
func (c *Catalogue) StrategyFirstThrow() string { return c.say(c.numbered[1098], 0) }

// StrategyHeading is "Strategy".
func (c *Catalogue) StrategyHeading() string { return c.say(c.numbered[1099], 0) }

// StrategyLastTurn is "The last turn".
func (c *Catalogue) StrategyLastTurn() string { return c.say(c.numbered[1100], 0) }

// StrategyLevel is "Level".
func (c *Catalogue) StrategyLevel() string { return c.say(c.numbered[1101], 0) }

// StrategyNearlyHome is "Far behind".
func (c *Catalogue) StrategyNearlyHome() string { return c.say(c.numbered[1102], 0) }

// StrategyNeeding is "needing {points:n}".
func (c *Catalogue) StrategyNeeding(points int) string {
	return c.say(c.numbered[1103], 0, c.Number(points))
}

// StrategyOnlySecond is "The starter never gets one. So if they started, bank as soon as that takes you to {target:n} first.".
func (c *Catalogue) StrategyOnlySecond(target int) string {
	return c.say(c.numbered[1104], 0, c.Number(target))
}

// StrategyScores is "{mine:n} v {theirs:n}".
func (c *Catalogue) StrategyScores(mine int, theirs int) string {
	return c.say(c.numbered[1105], 0, c.Number(mine), c.Number(theirs))
}

// StrategySecond is "If they started".
func (c *Catalogue) StrategySecond() string { return c.say(c.numbered[1106], 0) }

// StrategyShow is "Show the strategy for these rules".
func (c *Catalogue) StrategyShow() string { return c.say(c.numbered[1107], 0) }

// StrategyStarter is "If you started".
func (c *Catalogue) StrategyStarter() string { return c.say(c.numbered[1108], 0) }

// StrategyTitle is "Strategy: {rules}".
func (c *Catalogue) StrategyTitle(rules string) string { return c.say(c.numbered[1109], 0, rules) }

// StrategyUnopened is "Before you open".
func (c *Catalogue) StrategyUnopened() string { return c.say(c.numbered[1110], 0) }

// StrategyWhatToKeep is "Which dice to keep".
func (c *Catalogue) StrategyWhatToKeep() string { return c.say(c.numbered[1111], 0) }

// StrategyWhenToBank is "When to bank".
func (c *Catalogue) StrategyWhenToBank() string { return c.say(c.numbered[1112], 0) }

// SummaryChanged is "{preset} with {count} changes".
func (c *Catalogue) SummaryChanged(count int, preset string) string {
	return c.say(c.numbered[1113], count, c.Number(count), preset)
}

// SummaryForClub is "For {club:name}".
func (c *Catalogue) SummaryForClub(club string) Text { return c.text(c.numbered[1114], 0, club) }

// SummaryMore is "and {count} more".
func (c *Catalogue) SummaryMore(count int) string {
	return c.say(c.numbered[1115], count, c.Number(count))
}

// SummaryOff is "no".
func (c *Catalogue) SummaryOff() string { return c.say(c.numbered[1116], 0) }

// SummaryOutdated is "You have changed something: update this summary to see what will begin.".
func (c *Catalogue) SummaryOutdated() string { return c.say(c.numbered[1117], 0) }

// SummaryPlayers is "{count} players".
func (c *Catalogue) SummaryPlayers(count int) string {
	return c.say(c.numbered[1118], count, c.Number(count))
}

// SummaryPlus is "three + {amount}".
func (c *Catalogue) SummaryPlus(amount string) string { return c.say(c.numbered[1119], 0, amount) }

// SummaryRefused is "Something above needs changing first.".
func (c *Catalogue) SummaryRefused() string { return c.say(c.numbered[1120], 0) }

// SummaryRule is "{label}: {value}".
func (c *Catalogue) SummaryRule(label string, value string) string {
	return c.say(c.numbered[1121], 0, label, value)
}

// SummaryTimes is "{amount} × three".
func (c *Catalogue) SummaryTimes(amount string) string { return c.say(c.numbered[1122], 0, amount) }

// SummaryTo is "{rules}, to {target:n}".
func (c *Catalogue) SummaryTo(rules string, target int) string {
	return c.say(c.numbered[1123], 0, rules, c.Number(target))
}

// SummaryToExactly is "{rules}, to exactly {target:n}".
func (c *Catalogue) SummaryToExactly(rules string, target int) string {
	return c.say(c.numbered[1124], 0, rules, c.Number(target))
}

// SummaryUpdate is "Update the summary and the fields".
func (c *Catalogue) SummaryUpdate() string { return c.say(c.numbered[1125], 0) }

// SummaryUpdating is "Updating…".
func (c *Catalogue) SummaryUpdating() string { return c.say(c.numbered[1126], 0) }

// TableConfirmResign is "Give up this game? It counts as a loss.".
func (c *Catalogue) TableConfirmResign() string { return c.say(c.numbered[1127], 0) }

// TableEmptyLog is "Each turn will be noted here.".
func (c *Catalogue) TableEmptyLog() string { return c.say(c.numbered[1128], 0) }

// TableInvitation is "Take a seat for a game of Ten Thousand, the six-dice game of pushing your luck. No account needed.".
func (c *Catalogue) TableInvitation() string { return c.say(c.numbered[1129], 0) }

// TableInvited is "You are invited to a game".
func (c *Catalogue) TableInvited() string { return c.say(c.numbered[1130], 0) }

// TableResign is "Resign…".
func (c *Catalogue) TableResign() string { return c.say(c.numbered[1131], 0) }

// TableResigns is "{player:person} resigns".
func (c *Catalogue) TableResigns(player Person) Text {
	return c.text(player.pick(c.numbered[1132], c.numbered[1133]), 0, player.Name)
}

// TableTurns is "Turns".
func (c *Catalogue) TableTurns() string { return c.say(c.numbered[1134], 0) }

// TableWaitingForPlayers is "Waiting for players".
func (c *Catalogue) TableWaitingForPlayers() string { return c.say(c.numbered[1135], 0) }

// TableWhoGivesUp is "Who gives up? The others play on.".
func (c *Catalogue) TableWhoGivesUp() string { return c.say(c.numbered[1136], 0) }

// ThumbAlwaysRoll is "Be bolder: at such scores, always roll on with {count} dice left.".
func (c *Catalogue) ThumbAlwaysRoll(count int) string {
	return c.say(c.numbered[1137], count, c.Number(count))
}

// ThumbBank is "Bank sooner: with {count} dice left, stop at {points:n}.".
func (c *Catalogue) ThumbBank(count int, points int) string {
	return c.say(c.numbered[1138], count, c.Number(count), c.Number(points))
}

// ThumbBankAhead is "Protect a lead: when you are well ahead, stop at {points:n} with {count} dice left.".
func (c *Catalogue) ThumbBankAhead(count int, points int) string {
	return c.say(c.numbered[1139], count, c.Number(count), c.Number(points))
}

// ThumbBankBehind is "Bank sooner: even when you are behind, stop at {points:n} with {count} dice left.".
func (c *Catalogue) ThumbBankBehind(count int, points int) string {
	return c.say(c.numbered[1140], count, c.Number(count), c.Number(points))
}

// ThumbBankLess is "Count before you take everything: banking fewer points can leave you better placed.".
func (c *Catalogue) ThumbBankLess() string { return c.say(c.numbered[1141], 0) }

// ThumbChase is "When you are far behind, take risks: with {count} dice left, roll on until you have {points:n}.".
func (c *Catalogue) ThumbChase(count int, points int) string {
	return c.say(c.numbered[1142], count, c.Number(count), c.Number(points))
}

// ThumbKeepFewer is "When you roll on, keep as few dice as you can. A spare 1 or 5 is worth less than another die to throw.".
func (c *Catalogue) ThumbKeepFewer() string { return c.say(c.numbered[1143], 0) }

// ThumbKeepMore is "Leave fewer points on the table: look for a set, and for the dice that score most.".
func (c *Catalogue) ThumbKeepMore() string { return c.say(c.numbered[1144], 0) }

// ThumbLastTurn is "At the end, count: bank once the other is unlikely to pass you, and on your own last turn never bank short.".
func (c *Catalogue) ThumbLastTurn() string { return c.say(c.numbered[1145], 0) }

// ThumbRollInstead is "Before you bank a small turn, try keeping fewer dice and rolling the rest.".
func (c *Catalogue) ThumbRollInstead() string { return c.say(c.numbered[1146], 0) }

// ThumbRollOn is "Be bolder: with {count} dice left, roll on until you have {points:n}.".
func (c *Catalogue) ThumbRollOn(count int, points int) string {
	return c.say(c.numbered[1147], count, c.Number(count), c.Number(points))
}

// TipBankOrRoll is "Bank to make these points safe, or risk them on a roll.".
func (c *Catalogue) TipBankOrRoll() string { return c.say(c.numbered[1148], 0) }

// TipBanked is "Banked points are safe. Race to {target:n}.".
func (c *Catalogue) TipBanked(target int) string { return c.say(c.numbered[1149], 0, c.Number(target)) }

// TipBankedUnlessWiped is "Only four 2s can take banked points. Race to {target:n}.".
func (c *Catalogue) TipBankedUnlessWiped(target int) string {
	return c.say(c.numbered[1150], 0, c.Number(target))
}

// TipBust is "That was a bust: when nothing scores, the turn’s points go.".
func (c *Catalogue) TipBust() string { return c.say(c.numbered[1151], 0) }

// TipCannotBank is "Tap bright dice to keep them, and roll on: you cannot bank yet.".
func (c *Catalogue) TipCannotBank() string { return c.say(c.numbered[1152], 0) }

// TipFirstKeep is "Tap bright dice to keep them. Then roll the rest, or bank.".
func (c *Catalogue) TipFirstKeep() string { return c.say(c.numbered[1153], 0) }

// TipFirstRoll is "Roll the dice. 1s, 5s and three of a kind score.".
func (c *Catalogue) TipFirstRoll() string { return c.say(c.numbered[1154], 0) }

// TipHotDice is "All {hand} scored, so all {hand} came back. That is hot dice.".
func (c *Catalogue) TipHotDice(hand string) string { return c.say(c.numbered[1155], 0, hand) }

// TipKeepAll is "Every die that scores is kept here. Roll the rest, or bank.".
func (c *Catalogue) TipKeepAll() string { return c.say(c.numbered[1156], 0) }

// TipKeepSome is "Keep at least one die. You need not keep all that score.".
func (c *Catalogue) TipKeepSome() string { return c.say(c.numbered[1157], 0) }

// TipMustBank is "Dice that land on the target must be banked, and they win.".
func (c *Catalogue) TipMustBank() string { return c.say(c.numbered[1158], 0) }

// TipOnlyKeep is "There is one way to score, so it is kept for you. Roll the rest, or bank.".
func (c *Catalogue) TipOnlyKeep() string { return c.say(c.numbered[1159], 0) }

// TipOvershot is "The target must be hit exactly, so too much is a bust.".
func (c *Catalogue) TipOvershot() string { return c.say(c.numbered[1160], 0) }

// TipSomeCannotBank is "Tap bright dice to keep them. Not every keep can be banked.".
func (c *Catalogue) TipSomeCannotBank() string { return c.say(c.numbered[1161], 0) }

// TipThreeBusts is "Three busts running cost banked points here. Race to {target:n}.".
func (c *Catalogue) TipThreeBusts(target int) string {
	return c.say(c.numbered[1162], 0, c.Number(target))
}

// TipWiped is "Four 2s in one throw take the whole score at this table.".
func (c *Catalogue) TipWiped() string { return c.say(c.numbered[1163], 0) }

// VerdictAllThrows is "All {count} throws have just been worked out again from the sealed seed, and every move from the rules. All agree.".
func (c *Catalogue) VerdictAllThrows(count int) string {
	return c.say(c.numbered[1164], count, c.Number(count))
}

// VerdictByTheRules is "Every move is by the rules".
func (c *Catalogue) VerdictByTheRules() string { return c.say(c.numbered[1165], 0) }

// VerdictFair is "The dice check out".
func (c *Catalogue) VerdictFair() string { return c.say(c.numbered[1166], 0) }

// VerdictSoFar is "The moves check out".
func (c *Catalogue) VerdictSoFar() string { return c.say(c.numbered[1167], 0) }

// VerdictStillSealed is "Every move so far is by the rules. The throws can be checked once the seed is unsealed.".
func (c *Catalogue) VerdictStillSealed() string { return c.say(c.numbered[1168], 0) }

// VerdictWrong is "This game does not check out".
func (c *Catalogue) VerdictWrong() string { return c.say(c.numbered[1169], 0) }

// VerdictWrongAt is "Event {version:n} is not what the seed and the rules give. Download the game, and verify it to see why.".
func (c *Catalogue) VerdictWrongAt(version int) string {
	return c.say(c.numbered[1170], 0, c.Number(version))
}

// WatchLiveGames is "Live games".
func (c *Catalogue) WatchLiveGames() string { return c.say(c.numbered[1171], 0) }

// WatchMoreGames is "More games".
func (c *Catalogue) WatchMoreGames() string { return c.say(c.numbered[1172], 0) }

// WatchNewerGames is "Newer games".
func (c *Catalogue) WatchNewerGames() string { return c.say(c.numbered[1173], 0) }

// WatchNobody is "Nobody is playing just now".
func (c *Catalogue) WatchNobody() string { return c.say(c.numbered[1174], 0) }

// WatchRecentGames is "Recent games".
func (c *Catalogue) WatchRecentGames() string { return c.say(c.numbered[1175], 0) }

// WatchStartComputers is "Start two computers playing".
func (c *Catalogue) WatchStartComputers() string { return c.say(c.numbered[1176], 0) }

// WatchWatch is "Watch".
func (c *Catalogue) WatchWatch() string { return c.say(c.numbered[1177], 0) }

// ids names the messages by their numbers.
var ids = [...]string{
	"advice.all_six",
	"advice.best",
	"advice.better",
	"advice.blunder",
	"advice.hint",
	"advice.keep_and_bank",
	"advice.keep_and_roll",
	"advice.keep_everything_and_bank",
	"advice.keep_everything_and_roll",
	"advice.keep_only_and_bank",
	"advice.keep_only_and_roll",
	"advice.keep_only_several_and_bank",
	"advice.keep_only_several_and_roll",
	"advice.keep_several_and_bank",
	"advice.keep_several_and_roll",
	"advice.one_of",
	"advice.pending",
	"advice.roll",
	"advice.several_of",
	"alert.about",
	"alert.denied",
	"alert.failed",
	"alert.heading",
	"alert.little_time",
	"alert.me",
	"alert.me_of_start",
	"alert.me_of_turn",
	"alert.needs_https",
	"alert.needs_installing",
	"alert.needs_script",
	"alert.on",
	"alert.rematch",
	"alert.switch_off",
	"alert.switch_on",
	"alert.table_full",
	"alert.unsupported",
	"alert.you_start",
	"club.a_guest",
	"club.about",
	"club.about_claiming",
	"club.about_closing",
	"club.about_guests",
	"club.about_handing_over",
	"club.about_joining",
	"club.about_leaving",
	"club.about_link",
	"club.about_removing",
	"club.about_removing_name",
	"club.about_replacing",
	"club.add",
	"club.add_a_name",
	"club.add_hint",
	"club.add_the_others",
	"club.against",
	"club.agree",
	"club.all_time",
	"club.alone",
	"club.at_the_table",
	"club.claim",
	"club.claim_waits",
	"club.claims_wait",
	"club.close",
	"club.every_throw",
	"club.guest",
	"club.hand_over",
	"club.head_to_head",
	"club.invite",
	"club.invited",
	"club.its_link",
	"club.its_name",
	"club.join",
	"club.league",
	"club.leave",
	"club.link_replaced",
	"club.longest_run",
	"club.make_it",
	"club.members",
	"club.name_and_rules",
	"club.named_a_member",
	"club.no_daily_yet",
	"club.no_device",
	"club.no_games_yet",
	"club.own_claim",
	"club.own_phones",
	"club.owner",
	"club.played",
	"club.records",
	"club.remove",
	"club.rename",
	"club.replace_link",
	"club.start_one",
	"club.tap_for_rivals",
	"club.that_is_me",
	"club.to_the_club",
	"club.who_has_seat",
	"club.who_is_here",
	"club.wins",
	"club.yes",
	"club.your_clubs",
	"code.find_it",
	"code.go",
	"code.heading",
	"code.join_a_table",
	"code.show_a_table",
	"code.show_another",
	"code.show_here",
	"code.where",
	"controls.and_sharing",
	"controls.bank",
	"controls.bank_kept",
	"controls.delete_face",
	"controls.enter_the_rest",
	"controls.faces",
	"controls.faces_placeholder",
	"controls.hint",
	"controls.keep_all",
	"controls.leaderboard",
	"controls.new_game",
	"controls.pad_key",
	"controls.pass_their_turn",
	"controls.replay",
	"controls.review",
	"controls.review_for_player",
	"controls.review_for_spectator",
	"controls.roll_the_rest",
	"controls.skip_ahead",
	"controls.undo",
	"controls.your_next_throw",
	"daily.about",
	"daily.best_streak",
	"daily.carry_on",
	"daily.day_lost",
	"daily.day_won",
	"daily.days",
	"daily.finish_by",
	"daily.game",
	"daily.gave_up",
	"daily.hours_and_minutes",
	"daily.lapsed",
	"daily.leaderboard",
	"daily.losses",
	"daily.lost",
	"daily.minutes",
	"daily.next_game",
	"daily.next_game_in",
	"daily.nobody",
	"daily.nobody_yet",
	"daily.numbered",
	"daily.play_another_game",
	"daily.play_todays_game",
	"daily.player",
	"daily.players",
	"daily.points",
	"daily.preview",
	"daily.private_until",
	"daily.rank",
	"daily.rank_of",
	"daily.ready",
	"daily.review_your_game",
	"daily.see_the_leaderboard",
	"daily.share_heading",
	"daily.share_rank",
	"daily.share_streak",
	"daily.spread",
	"daily.spread_bar",
	"daily.still_open",
	"daily.the_daily",
	"daily.todays_daily",
	"daily.warning",
	"daily.wins",
	"daily.won",
	"daily.your_rank",
	"daily.your_streak",
	"data.about",
	"data.after_deleting",
	"data.club_passes_on",
	"data.delete",
	"data.delete_after_asking",
	"data.delete_whom",
	"data.deleted",
	"data.download",
	"data.for_good",
	"data.heading",
	"data.i_understand",
	"data.keep",
	"data.nothing_yet",
	"data.open_games",
	"data.what_goes",
	"data.what_stays",
	"date.day_and_month",
	"date.days",
	"date.first_of_month",
	"date.hours",
	"date.long",
	"date.minutes",
	"date.moment",
	"date.month_and_year",
	"date.seconds",
	"date.short",
	"days.earlier",
	"days.my_games",
	"days.next_game",
	"days.none_waits",
	"days.since",
	"days.waiting",
	"devices.about_others",
	"devices.about_the_only_one",
	"devices.about_this",
	"devices.after_signing_out",
	"devices.browser_on_system",
	"devices.heading",
	"devices.last_used",
	"devices.others_are_out",
	"devices.sign_out",
	"devices.sign_out_after_asking",
	"devices.sign_out_others",
	"devices.sign_out_others_after_asking",
	"devices.signed_out",
	"devices.this",
	"devices.unknown",
	"event.banked",
	"event.banked_you",
	"event.busted",
	"event.busted_you",
	"event.last_time_out",
	"event.lost",
	"event.makes",
	"event.nothing_to_keep",
	"event.third_bust",
	"event.wiped",
	"extras.buzz",
	"extras.check_the_dice",
	"extras.commitment",
	"extras.fair",
	"extras.faster_computer",
	"extras.key_help",
	"extras.keys",
	"extras.menu",
	"extras.name_the_players_here",
	"extras.new_game",
	"extras.new_name_for",
	"extras.replay",
	"extras.save",
	"extras.seed",
	"extras.sound",
	"fairness.back_to_the_table",
	"fairness.busts",
	"fairness.busts_in_throws",
	"fairness.check_it_yourself",
	"fairness.check_the_dice",
	"fairness.commitment",
	"fairness.fixed",
	"fairness.limits",
	"fairness.method",
	"fairness.no_throws_yet",
	"fairness.proof",
	"fairness.real_dice",
	"fairness.secret",
	"fairness.secret_until",
	"fairness.seed",
	"fairness.show_the_seal",
	"fairness.small_sample",
	"fairness.throws",
	"fairness.title",
	"fairness.verify",
	"fairness.what_it_does_not",
	"fairness.what_this_proves",
	"felt.all_alike",
	"felt.bust",
	"felt.die",
	"felt.exact_caption",
	"felt.first_to",
	"felt.first_to_exactly",
	"felt.hot_call",
	"felt.hot_dice",
	"felt.in_tray",
	"felt.kept",
	"felt.no_more_tips",
	"felt.nothing_kept",
	"felt.out_of_time",
	"felt.overshot",
	"felt.penalty",
	"felt.pot_caption",
	"felt.race_to",
	"felt.resigned",
	"felt.the_roll_off",
	"felt.the_throw",
	"felt.too_much",
	"felt.wiped_out",
	"felt.your_throw",
	"finale.for_a_loss",
	"finale.for_a_small_loss",
	"finale.for_a_win",
	"finale.for_a_win_and_lead",
	"finale.last_turn",
	"finale.rank_in_daily",
	"finale.score",
	"finale.series",
	"finale.share",
	"form.copied",
	"form.copy",
	"form.copy_by_hand",
	"form.qr_code",
	"form.save",
	"form.saved",
	"form.selected",
	"form.share",
	"form.text_to_share",
	"form.your_name",
	"games.challenge",
	"games.finished",
	"games.left",
	"games.live",
	"games.lost",
	"games.more_seats",
	"games.no_result",
	"games.not_accepted",
	"games.playing",
	"games.rematch",
	"games.waiting",
	"games.won",
	"games.your_turn",
	"home.about",
	"home.about_daily",
	"home.about_friends",
	"home.coach",
	"home.daily_rank",
	"home.get_better",
	"home.headline",
	"home.how_to_play",
	"home.live_now",
	"home.missed",
	"home.news",
	"home.play_now",
	"home.play_now_note",
	"home.play_with_friends",
	"home.practise_with_a_coach",
	"home.set_up_a_table",
	"home.streak",
	"home.the_daily",
	"home.watch_a_game",
	"home.your_games",
	"home.your_turn",
	"language.locale",
	"language.name",
	"language.preset",
	"language.switch",
	"leaders.about_strongest",
	"leaders.about_week",
	"leaders.heading",
	"leaders.honour",
	"leaders.nobody_established",
	"leaders.nobody_this_week",
	"leaders.rank",
	"leaders.strongest",
	"leaders.this_week",
	"learn.about",
	"learn.about_coach",
	"learn.about_mistakes",
	"learn.about_odds",
	"learn.about_rules",
	"learn.about_run",
	"learn.about_strategy",
	"learn.go_on",
	"learn.grow_harder",
	"learn.its_rules",
	"learn.mistakes",
	"learn.no_mistakes",
	"learn.progress",
	"learn.question",
	"learn.run",
	"learn.solve",
	"learn.start_run",
	"learn.try_mistakes",
	"link.a_private_link",
	"link.about",
	"link.done",
	"link.games_at_risk",
	"link.keep",
	"link.keep_note",
	"link.loopback",
	"link.name_at_risk",
	"link.no_leave_it",
	"link.play_as",
	"link.save_first",
	"link.shown_once",
	"link.the_private_link",
	"link.way_back",
	"link.will_have",
	"link.yes_that_is_me",
	"link.your_private_link",
	"list.and",
	"list.more",
	"list.or",
	"lobby.accept_the_rematch",
	"lobby.at_another_device",
	"lobby.at_this_device",
	"lobby.close_after_asking",
	"lobby.close_the_table",
	"lobby.computer",
	"lobby.declined",
	"lobby.guests_seated",
	"lobby.host",
	"lobby.invite_your_friends",
	"lobby.invited",
	"lobby.leave",
	"lobby.link",
	"lobby.loopback",
	"lobby.send_the_link",
	"lobby.start_without_the_rest",
	"lobby.take_a_seat",
	"lobby.the_table_is_set",
	"lobby.waiting_for",
	"lobby.yes_close_it",
	"lobby.you",
	"log.all_alike",
	"log.bust",
	"log.bust_on",
	"log.free_penalty",
	"log.penalty",
	"log.resigned",
	"log.taken_over",
	"log.timed_out",
	"log.wiped",
	"marks.clock",
	"marks.clock_but_first",
	"marks.daily",
	"marks.days",
	"marks.hard_estimates",
	"marks.more_players",
	"marks.no_exact_odds",
	"marks.practice_with_a_coach",
	"marks.real_dice",
	"marks.scorepad",
	"marks.series",
	"marks.three_players",
	"marks.two_players",
	"meet.about_block",
	"meet.accept",
	"meet.accept_from",
	"meet.accept_the_challenge",
	"meet.another_note",
	"meet.block",
	"meet.block_after_asking",
	"meet.blocked",
	"meet.blocked_players",
	"meet.called_off",
	"meet.cancel",
	"meet.challenge",
	"meet.challenge_player",
	"meet.challenged_by",
	"meet.challenges",
	"meet.decline",
	"meet.decline_from",
	"meet.declined",
	"meet.free_seats",
	"meet.in_the_queue",
	"meet.join",
	"meet.join_table_of",
	"meet.left_at_once",
	"meet.left_at_once_you",
	"meet.live",
	"meet.looking",
	"meet.never_moved",
	"meet.never_moved_you",
	"meet.new_opponent",
	"meet.no_clock",
	"meet.nobody_playing",
	"meet.open_tables",
	"meet.open_to_anyone",
	"meet.open_to_anyone_hint",
	"meet.play_a_person",
	"meet.play_a_person_note",
	"meet.play_computer",
	"meet.play_computer_note",
	"meet.playing",
	"meet.someone_waits",
	"meet.unblock",
	"meet.waiting_for_answer",
	"meet.waits_on_their_home",
	"name.former",
	"name.generated",
	"name.local",
	"name.number_of_player",
	"name.numbered",
	"name.of_a_club",
	"name.of_a_person",
	"name.open_seat",
	"name.tagged",
	"name.with_level",
	"name.words_for_computer",
	"odds.about",
	"odds.as_good_as_over",
	"odds.bank",
	"odds.bank_from",
	"odds.dice_left",
	"odds.hopeless_turn",
	"odds.i_did",
	"odds.if_proved",
	"odds.last_turn",
	"odds.left_to_roll",
	"odds.my_score",
	"odds.never",
	"odds.no_exact_odds",
	"odds.no_guess",
	"odds.not_allowed",
	"odds.nothing_to_keep",
	"odds.over_at_once",
	"odds.over_for_starter",
	"odds.points_in_this_turn",
	"odds.roll",
	"odds.should_i_roll",
	"odds.their_score",
	"odds.they_did",
	"odds.this_game_is_over",
	"odds.throw_hint",
	"odds.toss_up",
	"odds.turn_hint",
	"odds.who_started",
	"odds.win_by_banking",
	"odds.win_by_rolling",
	"odds.win_either_way",
	"odds.wins_outright",
	"odds.work_it_out",
	"odds.your_throw",
	"offer.bank",
	"offer.bank_points",
	"offer.dice_and_risk",
	"offer.enter",
	"offer.enter_dice",
	"offer.leaves",
	"offer.makes",
	"offer.more_to_bank",
	"offer.more_to_open",
	"offer.must_roll",
	"offer.not_enough",
	"offer.not_legal",
	"offer.on_target",
	"offer.others_still_play",
	"offer.prompt",
	"offer.risk",
	"offer.roll",
	"offer.roll_dice",
	"offer.start_afresh",
	"offer.take_over",
	"offer.unproved",
	"offer.wins",
	"offer.with_all",
	"offline.about",
	"offline.title",
	"offline.try_again",
	"pad.bust",
	"pad.can_be_undone",
	"pad.correct",
	"pad.correct_title",
	"pad.corrected",
	"pad.corrected_mark",
	"pad.delete",
	"pad.due",
	"pad.exactly_to_win",
	"pad.it_was_a_bust",
	"pad.leave_it",
	"pad.overshot",
	"pad.passed",
	"pad.penalty",
	"pad.playing_to",
	"pad.points",
	"pad.sheet",
	"pad.stands_at",
	"pad.struck_mark",
	"pad.tap_to_correct",
	"pad.to_open",
	"pad.to_reach",
	"pad.to_win",
	"pad.would_end",
	"pad.would_strike",
	"privacy.address",
	"privacy.backups",
	"privacy.contact",
	"privacy.contact_at",
	"privacy.cookie",
	"privacy.devices",
	"privacy.erased",
	"privacy.erased_in_postgres",
	"privacy.games_stay",
	"privacy.heading",
	"privacy.how_long",
	"privacy.lead",
	"privacy.no_contact",
	"privacy.operator",
	"privacy.play",
	"privacy.public",
	"privacy.under_me",
	"privacy.until_deleted",
	"privacy.what_and_why",
	"privacy.who_sees",
	"privacy.your_say",
	"profile.about_figures",
	"profile.about_link",
	"profile.accuracy",
	"profile.accuracy_game_by_game",
	"profile.accuracy_summary",
	"profile.any_result",
	"profile.anyone",
	"profile.best_turn",
	"profile.bust_rate",
	"profile.colour_note",
	"profile.computers_move_faster",
	"profile.daily_streak",
	"profile.games",
	"profile.games_won",
	"profile.listed",
	"profile.lost",
	"profile.make_a_private_link",
	"profile.mean_turn",
	"profile.my_public_page",
	"profile.newest_games",
	"profile.no_games_to_show",
	"profile.no_games_yet",
	"profile.older_games",
	"profile.opponent",
	"profile.play_on_another_device",
	"profile.preferences",
	"profile.record",
	"profile.record_turn",
	"profile.result",
	"profile.result_points",
	"profile.save_preferences",
	"profile.settings",
	"profile.show",
	"profile.tips",
	"profile.to_settings",
	"profile.unfinished",
	"profile.wins",
	"profile.won",
	"profile.your_colour",
	"profile.your_face",
	"puzzle.at_level",
	"puzzle.back_to_review",
	"puzzle.best_run",
	"puzzle.better",
	"puzzle.chance_of_each",
	"puzzle.close",
	"puzzle.comes_back",
	"puzzle.earlier_in_run",
	"puzzle.from_your_game",
	"puzzle.heading",
	"puzzle.instructions",
	"puzzle.next",
	"puzzle.next_error",
	"puzzle.of_the_day",
	"puzzle.opponent",
	"puzzle.right",
	"puzzle.run_again",
	"puzzle.run_over",
	"puzzle.run_stands",
	"puzzle.they_started",
	"puzzle.wrong",
	"puzzle.you_started",
	"puzzle.yours",
	"question.about_computer",
	"question.about_device",
	"question.about_friends",
	"question.about_real",
	"question.about_stranger",
	"question.as_before",
	"question.computer",
	"question.device",
	"question.friends",
	"question.have_a_code",
	"question.mix",
	"question.real",
	"question.stranger",
	"question.who",
	"rating.about",
	"rating.chart",
	"rating.games",
	"rating.heading",
	"rating.mark",
	"rating.none_yet",
	"rating.now",
	"rating.over_time",
	"rating.provisional",
	"rating.settling",
	"rating.would_beat",
	"rating.would_beat_you",
	"rating.yours",
	"react.at_the_table",
	"react.away",
	"react.heading",
	"react.here",
	"react.is_away",
	"react.said",
	"react.show",
	"reason.bank_it_all",
	"reason.chase",
	"reason.finishes",
	"reason.keep_fewer",
	"reason.keep_more",
	"reason.lead_too_small",
	"reason.missed_set",
	"reason.more_dice",
	"reason.needs",
	"reason.passes",
	"reason.protect_lead",
	"reason.stay_short",
	"reason.too_little",
	"reason.too_much_to_risk",
	"reason.wins",
	"rematch.accept",
	"rematch.accept_challenge_note",
	"rematch.accept_note",
	"rematch.accept_seat_note",
	"rematch.ask_for_a_seat",
	"rematch.ask_for_later",
	"rematch.ask_for_rematch",
	"rematch.asked",
	"rematch.begun",
	"rematch.decline",
	"rematch.decline_player",
	"rematch.declined",
	"rematch.go_there",
	"rematch.go_to",
	"rematch.go_to_note",
	"rematch.left_out",
	"rematch.live",
	"rematch.offered",
	"rematch.play_a_game",
	"rematch.play_again",
	"rematch.played",
	"rematch.requests",
	"rematch.seats_held",
	"rematch.series",
	"rematch.table_full",
	"rematch.too_late",
	"rematch.waiting",
	"rematch.watch",
	"rematch.watch_note",
	"rematch.watch_there",
	"rematch.watching_because",
	"rematch.with_latecomer",
	"rematch.with_latecomers",
	"rematch.withdraw",
	"rematch.withdraw_note",
	"rematch.you_are_watching",
	"replay.a_step_back",
	"replay.a_step_forward",
	"replay.a_turn_back",
	"replay.a_turn_forward",
	"replay.best_move",
	"replay.check_the_dice",
	"replay.download_as_json",
	"replay.fine_move",
	"replay.go",
	"replay.pause",
	"replay.play",
	"replay.poor_move",
	"replay.position_in_the_game",
	"replay.preview",
	"replay.race_chart",
	"replay.replay",
	"replay.speed",
	"replay.the_end",
	"replay.the_live_game",
	"replay.the_race",
	"replay.the_result",
	"replay.the_start",
	"replay.title",
	"replay.turns",
	"replay.undone",
	"report.a_name",
	"report.about",
	"report.after_asking",
	"report.names_are_locked",
	"report.not_in_public_play",
	"report.send",
	"report.thanks",
	"report.you_are_banned",
	"review.accuracy",
	"review.accuracy_was",
	"review.an_error",
	"review.back_to_the_table",
	"review.best",
	"review.best_moves",
	"review.better",
	"review.blunder",
	"review.blunders",
	"review.chance_chart",
	"review.chance_of_winning",
	"review.errors",
	"review.every_error",
	"review.fine",
	"review.first_turn",
	"review.forfeited",
	"review.given_up",
	"review.given_up_you",
	"review.inaccuracies",
	"review.inaccuracy",
	"review.larger_errors",
	"review.leaderboard_and_sharing",
	"review.ledger",
	"review.ledger_you",
	"review.ledger_forfeits",
	"review.lost_by_both",
	"review.lost_by_both_you",
	"review.lost_by_choices",
	"review.lost_by_choices_you",
	"review.lost_by_luck",
	"review.lost_by_luck_you",
	"review.lost_on_time",
	"review.lost_on_time_you",
	"review.luck",
	"review.luck_and_skill",
	"review.mistake",
	"review.mistakes",
	"review.no_choices",
	"review.no_errors",
	"review.no_lesson",
	"review.played",
	"review.replay_the_whole_game",
	"review.review",
	"review.situation",
	"review.situation_last",
	"review.slight",
	"review.smaller_errors",
	"review.the_lesson",
	"review.title",
	"review.try_again",
	"review.turn",
	"review.turned_by_luck",
	"review.units",
	"review.whole",
	"review.won_by_both",
	"review.won_by_both_you",
	"review.won_by_luck",
	"review.won_by_luck_you",
	"review.won_by_skill",
	"review.won_by_skill_you",
	"review.would_have_saved",
	"rulebook.a_full_house",
	"rulebook.a_straight",
	"rulebook.all_alike_wins",
	"rulebook.at_once",
	"rulebook.equal_turns",
	"rulebook.exact",
	"rulebook.five_of_a_kind",
	"rulebook.four_and_a_pair",
	"rulebook.four_of_a_kind",
	"rulebook.hand",
	"rulebook.host_starts",
	"rulebook.keep_all",
	"rulebook.last_round",
	"rulebook.many_none",
	"rulebook.many_none_of_five",
	"rulebook.minimum",
	"rulebook.no_score",
	"rulebook.nothing_at_all",
	"rulebook.ones_win",
	"rulebook.opening",
	"rulebook.opening_once",
	"rulebook.piggyback",
	"rulebook.piggyback_once_open",
	"rulebook.prove",
	"rulebook.roll_hot_dice",
	"rulebook.roll_off",
	"rulebook.single",
	"rulebook.six_of_a_kind",
	"rulebook.three_busts",
	"rulebook.three_busts_all",
	"rulebook.three_pairs",
	"rulebook.tie",
	"rulebook.times_triple",
	"rulebook.triple",
	"rulebook.triple_plus",
	"rulebook.two_triples",
	"rulebook.twos_wipe",
	"rules.about",
	"rules.about_other_names",
	"rules.about_result_points",
	"rules.back_to_the_game",
	"rules.dice",
	"rules.how_to_play",
	"rules.its_rules",
	"rules.lesson_bank",
	"rules.lesson_bust",
	"rules.lesson_bust_and_worse",
	"rules.lesson_hot_dice",
	"rules.lesson_keep",
	"rules.lesson_keep_all",
	"rules.lesson_prove",
	"rules.lesson_roll",
	"rules.not_its_rules",
	"rules.of_preset",
	"rules.of_preset_to",
	"rules.of_the_house",
	"rules.one_version",
	"rules.other_names",
	"rules.print",
	"rules.result_points",
	"rules.risks",
	"rules.risks_near_the_target",
	"rules.rule_sets",
	"rules.set_up_a_table",
	"rules.sheet_title",
	"rules.should_i_roll",
	"rules.step_bank",
	"rules.step_bust",
	"rules.step_hot_dice",
	"rules.step_keep",
	"rules.step_keep_all",
	"rules.step_roll",
	"rules.try_it_against_easy",
	"rules.what_scores",
	"scores.busts_running",
	"scores.out",
	"scores.scores",
	"scores.to_win",
	"scores.you",
	"set.alike",
	"set.four_and_pair",
	"set.full_house",
	"set.no_score",
	"set.run",
	"set.single",
	"set.straight",
	"set.the_face",
	"set.three_pairs",
	"set.two_triples",
	"setup.a_friend_by_link",
	"setup.a_friend_here",
	"setup.a_new_game",
	"setup.about_boxed",
	"setup.about_cinq_mille",
	"setup.about_classic",
	"setup.about_days",
	"setup.about_diez_mil",
	"setup.about_live",
	"setup.about_no_clock",
	"setup.about_over_days",
	"setup.about_own",
	"setup.about_quick",
	"setup.about_standard",
	"setup.about_tavern",
	"setup.about_wild",
	"setup.about_zehntausend",
	"setup.about_zilch",
	"setup.add_a_player",
	"setup.change_the_rules",
	"setup.changes",
	"setup.clock",
	"setup.coach",
	"setup.coach_hint",
	"setup.computer",
	"setup.dice",
	"setup.first_move",
	"setup.getting_in",
	"setup.how_many",
	"setup.in_full",
	"setup.less",
	"setup.listed",
	"setup.listed_hint",
	"setup.live",
	"setup.me",
	"setup.minutes",
	"setup.more",
	"setup.name_for_seat",
	"setup.no_clock",
	"setup.nobody",
	"setup.over_days",
	"setup.quick_game",
	"setup.real_dice",
	"setup.risks",
	"setup.rules",
	"setup.scorepad",
	"setup.scoring",
	"setup.seat",
	"setup.seconds",
	"setup.server_dice",
	"setup.start_the_game",
	"setup.the_end",
	"setup.the_others",
	"setup.their_name",
	"setup.who_plays",
	"setup.who_to_play",
	"setup.your_own",
	"sheet.called_off",
	"sheet.clock",
	"sheet.clock_but_first",
	"sheet.close",
	"sheet.days",
	"sheet.more",
	"sheet.rules",
	"sheet.scorepad",
	"sheet.summary",
	"site.about_app",
	"site.back_to_the_start",
	"site.chart",
	"site.daily",
	"site.go_back",
	"site.home_title",
	"site.learn",
	"site.main",
	"site.me",
	"site.name",
	"site.play",
	"site.reconnecting",
	"site.skip_to_the_content",
	"site.summary",
	"site.title",
	"site.watch",
	"solving.queue_full",
	"solving.queued",
	"solving.under_way",
	"speech.hot_dice",
	"speech.penalty",
	"speech.score",
	"speech.so_far",
	"speech.threw",
	"speech.threw_you",
	"story.abandoned",
	"story.banked",
	"story.banked_you",
	"story.busted",
	"story.busted_you",
	"story.day_closed",
	"story.earns",
	"story.earns_you",
	"story.everyone_else_left",
	"story.everyone_else_resigned",
	"story.everyone_else_timed_out",
	"story.game_over",
	"story.got_there_first",
	"story.got_there_first_you",
	"story.highest",
	"story.highest_you",
	"story.landed",
	"story.landed_you",
	"story.last_time_out",
	"story.last_turn",
	"story.last_turn_you",
	"story.needs_exactly",
	"story.needs_exactly_you",
	"story.never_began",
	"story.no_result",
	"story.no_score",
	"story.offer",
	"story.offer_you",
	"story.only_computers_were_left",
	"story.opening",
	"story.penalised",
	"story.penalised_you",
	"story.resigned",
	"story.resigned_you",
	"story.starts",
	"story.starts_you",
	"story.third_bust",
	"story.third_bust_you",
	"story.threw_all_alike",
	"story.threw_all_alike_you",
	"story.threw_nothing",
	"story.threw_nothing_you",
	"story.threw_too_much",
	"story.threw_too_much_you",
	"story.tie",
	"story.timed_out",
	"story.timed_out_you",
	"story.timed_out_again",
	"story.timed_out_again_you",
	"story.timed_out_and_lost",
	"story.timed_out_and_lost_you",
	"story.took_over",
	"story.took_over_you",
	"story.turn",
	"story.turn_you",
	"story.unproved",
	"story.wins",
	"story.wins_you",
	"story.wins_roll_off",
	"story.wins_roll_off_you",
	"story.wins_tied_roll_off",
	"story.wins_tied_roll_off_you",
	"story.wiped",
	"story.wiped_you",
	"strategy.about",
	"strategy.about_banking",
	"strategy.about_finishing",
	"strategy.about_keeping",
	"strategy.about_opening",
	"strategy.about_passing",
	"strategy.after",
	"strategy.ahead",
	"strategy.ask",
	"strategy.at_once",
	"strategy.behind",
	"strategy.close",
	"strategy.dice_left",
	"strategy.exact",
	"strategy.far_ahead",
	"strategy.first_throw",
	"strategy.heading",
	"strategy.last_turn",
	"strategy.level",
	"strategy.nearly_home",
	"strategy.needing",
	"strategy.only_second",
	"strategy.scores",
	"strategy.second",
	"strategy.show",
	"strategy.starter",
	"strategy.title",
	"strategy.unopened",
	"strategy.what_to_keep",
	"strategy.when_to_bank",
	"summary.changed",
	"summary.for_club",
	"summary.more",
	"summary.off",
	"summary.outdated",
	"summary.players",
	"summary.plus",
	"summary.refused",
	"summary.rule",
	"summary.times",
	"summary.to",
	"summary.to_exactly",
	"summary.update",
	"summary.updating",
	"table.confirm_resign",
	"table.empty_log",
	"table.invitation",
	"table.invited",
	"table.resign",
	"table.resigns",
	"table.resigns_you",
	"table.turns",
	"table.waiting_for_players",
	"table.who_gives_up",
	"thumb.always_roll",
	"thumb.bank",
	"thumb.bank_ahead",
	"thumb.bank_behind",
	"thumb.bank_less",
	"thumb.chase",
	"thumb.keep_fewer",
	"thumb.keep_more",
	"thumb.last_turn",
	"thumb.roll_instead",
	"thumb.roll_on",
	"tip.bank_or_roll",
	"tip.banked",
	"tip.banked_unless_wiped",
	"tip.bust",
	"tip.cannot_bank",
	"tip.first_keep",
	"tip.first_roll",
	"tip.hot_dice",
	"tip.keep_all",
	"tip.keep_some",
	"tip.must_bank",
	"tip.only_keep",
	"tip.overshot",
	"tip.some_cannot_bank",
	"tip.three_busts",
	"tip.wiped",
	"verdict.all_throws",
	"verdict.by_the_rules",
	"verdict.fair",
	"verdict.so_far",
	"verdict.still_sealed",
	"verdict.wrong",
	"verdict.wrong_at",
	"watch.live_games",
	"watch.more_games",
	"watch.newer_games",
	"watch.nobody",
	"watch.recent_games",
	"watch.start_computers",
	"watch.watch",
}
