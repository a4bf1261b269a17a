// Code generated from en.toml; DO NOT EDIT.

package words

import "time"

func (c *Catalogue) AdviceAllSix() string { return c.say(0x0f18d224, 0) }

func (c *Catalogue) AdviceBest(chance string, move string) string {
	return c.say(0x7e13ad76, 0, chance, move)
}

func (c *Catalogue) AdviceBetter(best string, made string, move string) string {
	return c.say(0xab8dda82, 0, best, made, move)
}

func (c *Catalogue) AdviceBetterInPoints(best string, made string, move string) string {
	return c.say(0x339a8315, 0, best, made, move)
}

func (c *Catalogue) AdviceCoach() string { return c.say(0x608ffb1f, 0) }

func (c *Catalogue) AdviceHint(chance string, move string) string {
	return c.say(0xe7d8d86a, 0, chance, move)
}

func (c *Catalogue) AdviceHintInPoints(move string, score int) string {
	return c.say(0xa73404b9, 0, move, c.Number(score))
}

func (c *Catalogue) AdviceHintRoughly(chance string, move string) string {
	return c.say(0xe779e1fc, 0, chance, move)
}

func (c *Catalogue) AdviceKeepAndBank(dice string) string { return c.say(0x41fa7e5e, 0, dice) }

func (c *Catalogue) AdviceKeepAndRoll(dice string, rest string) string {
	return c.say(0xb72ff3ea, 0, dice, rest)
}

func (c *Catalogue) AdviceKeepEverythingAndBank() string { return c.say(0xb98890cc, 0) }

func (c *Catalogue) AdviceKeepEverythingAndRoll(rest string) string {
	return c.say(0x4f5d1d78, 0, rest)
}

func (c *Catalogue) AdviceKeepOnlyAndBank(dice string) string { return c.say(0xf4f9ea14, 0, dice) }

func (c *Catalogue) AdviceKeepOnlyAndRoll(dice string, rest string) string {
	return c.say(0x022c67a0, 0, dice, rest)
}

func (c *Catalogue) AdviceKeepOnlySeveralAndBank(dice string) string {
	return c.say(0xdc5927d4, 0, dice)
}

func (c *Catalogue) AdviceKeepOnlySeveralAndRoll(dice string, rest string) string {
	return c.say(0x2a8caa60, 0, dice, rest)
}

func (c *Catalogue) AdviceKeepSeveralAndBank(dice string) string { return c.say(0x21305e14, 0, dice) }

func (c *Catalogue) AdviceKeepSeveralAndRoll(dice string, rest string) string {
	return c.say(0xd7e5d3a0, 0, dice, rest)
}

func (c *Catalogue) AdviceOneOf(face int) string { return c.say(0x5c4b5d41, 0, c.Number(face)) }

func (c *Catalogue) AdviceSeveralOf(face int, number string) string {
	return c.say(0x0bf4babf, 0, c.Number(face), number)
}

func (c *Catalogue) AdviceTakeOver() string { return c.say(0x48bd7832, 0) }

func (c *Catalogue) AdviceWatching() string { return c.say(0xf60f0e21, 0) }

func (c *Catalogue) AdviceYouBlundered(advice string, faces string) string {
	return c.say(0xc902a863, 0, advice, faces)
}

func (c *Catalogue) AdviceYouBlunderedAlone(faces string, move string, points int) string {
	return c.say(0xe6d59ec3, 0, faces, move, c.Number(points))
}

func (c *Catalogue) AdviceYouStartedAfresh(best string, made string, points int) string {
	return c.say(0x281fa9a4, 0, best, made, c.Number(points))
}

func (c *Catalogue) AdviceYouTookOver(best string, made string) string {
	return c.say(0x41a5b236, 0, best, made)
}

func (c *Catalogue) AgainChange() string { return c.say(0xd45e92c9, 0) }

func (c *Catalogue) AgainStarts() string { return c.say(0xf29f4406, 0) }

func (c *Catalogue) AgainWhoPlays() string { return c.say(0x11821b7c, 0) }

func (c *Catalogue) AgainWhoStarts(player string) Text { return c.text(0xd7bca7cc, 0, player) }

func (c *Catalogue) AlertAbout() string { return c.say(0x9fd00b6c, 0) }

func (c *Catalogue) AlertDenied() string { return c.say(0xc0f2e476, 0) }

func (c *Catalogue) AlertFailed() string { return c.say(0xe3a619ef, 0) }

func (c *Catalogue) AlertHeading() string { return c.say(0xfc1d090d, 0) }

func (c *Catalogue) AlertLittleTime(time string) string { return c.say(0x40ef2006, 0, time) }

func (c *Catalogue) AlertMe() string { return c.say(0xd55ba887, 0) }

func (c *Catalogue) AlertMeOfStart() string { return c.say(0x1671e81f, 0) }

func (c *Catalogue) AlertMeOfTurn() string { return c.say(0xfbb665de, 0) }

func (c *Catalogue) AlertNeedsHttps() string { return c.say(0xfd8f5b44, 0) }

func (c *Catalogue) AlertNeedsInstalling() string { return c.say(0x1802ffbb, 0) }

func (c *Catalogue) AlertNeedsScript() string { return c.say(0x52467d50, 0) }

func (c *Catalogue) AlertOn() string { return c.say(0x70bf138d, 0) }

func (c *Catalogue) AlertPlayedMyDice(player string) Text { return c.text(0x1d178282, 0, player) }

func (c *Catalogue) AlertRematch(player string) Text { return c.text(0xfc728441, 0, player) }

func (c *Catalogue) AlertSwitchOff() string { return c.say(0x63a78867, 0) }

func (c *Catalogue) AlertSwitchOn() string { return c.say(0xa055466f, 0) }

func (c *Catalogue) AlertTableFull() string { return c.say(0x140a7188, 0) }

func (c *Catalogue) AlertTheirsToBeat(theirs int) string {
	return c.say(0x371ff1c1, 0, c.Number(theirs))
}

func (c *Catalogue) AlertTheirsToMine(mine int, theirs int) string {
	return c.say(0x8b4e24ce, 0, c.Number(mine), c.Number(theirs))
}

func (c *Catalogue) AlertUnsupported() string { return c.say(0x034ca413, 0) }

func (c *Catalogue) AlertYouStart() string { return c.say(0x01e4c779, 0) }

func (c *Catalogue) ClubAGuest() string { return c.say(0x4a527ba9, 0) }

func (c *Catalogue) ClubAbout() string { return c.say(0xd5e4d635, 0) }

func (c *Catalogue) ClubAboutClaiming(player string) Text { return c.text(0xb9304a3e, 0, player) }

func (c *Catalogue) ClubAboutClosing() string { return c.say(0xe8f4c812, 0) }

func (c *Catalogue) ClubAboutGuests() string { return c.say(0x46c00642, 0) }

func (c *Catalogue) ClubAboutHandingOver(player string) Text { return c.text(0xf90fde2e, 0, player) }

func (c *Catalogue) ClubAboutJoining() string { return c.say(0xd6cb858d, 0) }

func (c *Catalogue) ClubAboutLeaving() string { return c.say(0xb15da760, 0) }

func (c *Catalogue) ClubAboutLink() string { return c.say(0x53d3717f, 0) }

func (c *Catalogue) ClubAboutRemoving(player string) Text { return c.text(0xe323db1d, 0, player) }

func (c *Catalogue) ClubAboutRemovingName(player string) Text { return c.text(0x257b3b20, 0, player) }

func (c *Catalogue) ClubAboutReplacing() string { return c.say(0x8b5cddee, 0) }

func (c *Catalogue) ClubAboutStriking() string { return c.say(0x31938655, 0) }

func (c *Catalogue) ClubAdd() string { return c.say(0x8dfb9407, 0) }

func (c *Catalogue) ClubAddNames() string { return c.say(0xf9020dc1, 0) }

func (c *Catalogue) ClubAddTheOthers() string { return c.say(0x79d34fd8, 0) }

func (c *Catalogue) ClubAdded(count int) string { return c.say(0xabaf643d, count, c.Number(count)) }

func (c *Catalogue) ClubAgainst() string { return c.say(0x3ba10c0f, 0) }

func (c *Catalogue) ClubAgree() string { return c.say(0xd6b62487, 0) }

func (c *Catalogue) ClubAllTime() string { return c.say(0x5ab3f480, 0) }

func (c *Catalogue) ClubAlone() string { return c.say(0xf6bd4a6e, 0) }

func (c *Catalogue) ClubAndTournaments() string { return c.say(0x0ad66989, 0) }

func (c *Catalogue) ClubAtTheTable() string { return c.say(0x690c9fa1, 0) }

func (c *Catalogue) ClubClaim(claimant string, player string) Text {
	return c.text(0xc7792af1, 0, claimant, player)
}

func (c *Catalogue) ClubClaimWaits() string { return c.say(0x96434929, 0) }

func (c *Catalogue) ClubClaimsWait(count int, link string) Text {
	return c.text(0x0df548e5, count, c.Number(count), link)
}

func (c *Catalogue) ClubClose() string { return c.say(0x73117512, 0) }

func (c *Catalogue) ClubDoneStriking() string { return c.say(0xa26104db, 0) }

func (c *Catalogue) ClubEveryThrow() string { return c.say(0x255620af, 0) }

func (c *Catalogue) ClubGamesPlayed(count int) string {
	return c.say(0xb3332d70, count, c.Number(count))
}

func (c *Catalogue) ClubGuest() string { return c.say(0xcca76ee3, 0) }

func (c *Catalogue) ClubHandOver() string { return c.say(0xcc6687dc, 0) }

func (c *Catalogue) ClubHeadToHead(player string) Text { return c.text(0x07038db3, 0, player) }

func (c *Catalogue) ClubInvite() string { return c.say(0xa83277c2, 0) }

func (c *Catalogue) ClubInvited() string { return c.say(0xed1fdb27, 0) }

func (c *Catalogue) ClubItsLink() string { return c.say(0x76df8c66, 0) }

func (c *Catalogue) ClubItsName() string { return c.say(0x1e506b91, 0) }

func (c *Catalogue) ClubJoin() string { return c.say(0x881bdb48, 0) }

func (c *Catalogue) ClubLeague() string { return c.say(0x5164a40d, 0) }

func (c *Catalogue) ClubLeave() string { return c.say(0xfba07406, 0) }

func (c *Catalogue) ClubLinkReplaced() string { return c.say(0x996a16b9, 0) }

func (c *Catalogue) ClubListHint() string { return c.say(0xc78a92fa, 0) }

func (c *Catalogue) ClubListedAlready(player string) Text { return c.text(0x96cb70a3, 0, player) }

func (c *Catalogue) ClubLongestRun() string { return c.say(0x5a04b46e, 0) }

func (c *Catalogue) ClubMakeIt() string { return c.say(0xbfba5703, 0) }

func (c *Catalogue) ClubMembers(count int) string { return c.say(0x2812e673, count, c.Number(count)) }

func (c *Catalogue) ClubNameAndRules() string { return c.say(0xaa0f00e0, 0) }

func (c *Catalogue) ClubNamedAMember() string { return c.say(0xdced0eb3, 0) }

func (c *Catalogue) ClubNewcomersClaim(player string) Text { return c.text(0xd8148dd1, 0, player) }

func (c *Catalogue) ClubNoDailyYet() string { return c.say(0x23eb997b, 0) }

func (c *Catalogue) ClubNoDevice() string { return c.say(0xa0913cbc, 0) }

func (c *Catalogue) ClubNoGamesTonight() string { return c.say(0x0f9b6290, 0) }

func (c *Catalogue) ClubNoGamesYet() string { return c.say(0x8396c8c4, 0) }

func (c *Catalogue) ClubNoneOfThese() string { return c.say(0x6ae4d51f, 0) }

func (c *Catalogue) ClubNotMe() string { return c.say(0x99b8967b, 0) }

func (c *Catalogue) ClubOnTheList() string { return c.say(0xbcc68079, 0) }

func (c *Catalogue) ClubOwnClaim(player string) Text { return c.text(0x32de28b2, 0, player) }

func (c *Catalogue) ClubOwnPhones() string { return c.say(0x63d8fec8, 0) }

func (c *Catalogue) ClubOwner() string { return c.say(0xaf7012aa, 0) }

func (c *Catalogue) ClubOwnerConfirms() string { return c.say(0x0fc69175, 0) }

func (c *Catalogue) ClubPlayed() string { return c.say(0x031da821, 0) }

func (c *Catalogue) ClubPutBack() string { return c.say(0xf53bc5ac, 0) }

func (c *Catalogue) ClubRecords() string { return c.say(0xf12f6cca, 0) }

func (c *Catalogue) ClubRemove() string { return c.say(0x07507a25, 0) }

func (c *Catalogue) ClubRename() string { return c.say(0xb64d335b, 0) }

func (c *Catalogue) ClubReplaceLink() string { return c.say(0x90626fe4, 0) }

func (c *Catalogue) ClubSpreadsheet() string { return c.say(0x22f7bcf8, 0) }

func (c *Catalogue) ClubStartOne() string { return c.say(0xc085d717, 0) }

func (c *Catalogue) ClubStrike() string { return c.say(0x621740d5, 0) }

func (c *Catalogue) ClubStrikeAGame() string { return c.say(0x86397ec1, 0) }

func (c *Catalogue) ClubTapForRivals() string { return c.say(0xfc0189be, 0) }

func (c *Catalogue) ClubThatIsMe() string { return c.say(0x1384b037, 0) }

func (c *Catalogue) ClubTheOthers() string { return c.say(0x51148c22, 0) }

func (c *Catalogue) ClubThereAlready(count int) string {
	return c.say(0x644dee7d, count, c.Number(count))
}

func (c *Catalogue) ClubToTheClub() string { return c.say(0x22f568a2, 0) }

func (c *Catalogue) ClubTonight() string { return c.say(0xc6a35acf, 0) }

func (c *Catalogue) ClubWhatFor() string { return c.say(0xd32d6db3, 0) }

func (c *Catalogue) ClubWhoHasSeat(number int) string { return c.say(0x54e33792, 0, c.Number(number)) }

func (c *Catalogue) ClubWhoIsHere() string { return c.say(0xa9ebfed0, 0) }

func (c *Catalogue) ClubWins() string { return c.say(0x02a2d2a6, 0) }

func (c *Catalogue) ClubYes() string { return c.say(0x0506d249, 0) }

func (c *Catalogue) ClubYesMe() string { return c.say(0x500c8440, 0) }

func (c *Catalogue) ClubYourClaimWaits(owner string, player string) Text {
	return c.text(0x1c242072, 0, owner, player)
}

func (c *Catalogue) ClubYourClubs() string { return c.say(0x1d666965, 0) }

func (c *Catalogue) CodeFindEither() string { return c.say(0xd524225b, 0) }

func (c *Catalogue) CodeFollowsClub() string { return c.say(0x2c0b30fa, 0) }

func (c *Catalogue) CodeGo() string { return c.say(0x7bb80876, 0) }

func (c *Catalogue) CodeHeading() string { return c.say(0x5ae9ea53, 0) }

func (c *Catalogue) CodeJoinATable() string { return c.say(0x03916652, 0) }

func (c *Catalogue) CodeShowATable() string { return c.say(0xb66620d1, 0) }

func (c *Catalogue) CodeShowAnother() string { return c.say(0x56314ebf, 0) }

func (c *Catalogue) CodeShowHere() string { return c.say(0xd822c7c5, 0) }

func (c *Catalogue) CodeWhere(join string, tv string) Text { return c.text(0x31a4546e, 0, join, tv) }

func (c *Catalogue) CombinationsAdd() string { return c.say(0xe75f7358, 0) }

func (c *Catalogue) CombinationsAny() string { return c.say(0x7eb6f70b, 0) }

func (c *Catalogue) CombinationsAnyHint() string { return c.say(0x75edba9d, 0) }

func (c *Catalogue) CombinationsClause() string { return c.say(0x43becf0c, 0) }

func (c *Catalogue) CombinationsCountsFor() string { return c.say(0xb1a87461, 0) }

func (c *Catalogue) CombinationsDice() string { return c.say(0xfaca0949, 0) }

func (c *Catalogue) CombinationsDiceHint() string { return c.say(0x33631c5b, 0) }

func (c *Catalogue) CombinationsFull() string { return c.say(0xbbbb3fbd, 0) }

func (c *Catalogue) CombinationsNew() string { return c.say(0x71a644fa, 0) }

func (c *Catalogue) CombinationsOrTheLike(dice string) string { return c.say(0x72f11c53, 0, dice) }

func (c *Catalogue) CombinationsPoints() string { return c.say(0xef0e8201, 0) }

func (c *Catalogue) CombinationsRemove(combination string) string {
	return c.say(0xa0341118, 0, combination)
}

func (c *Catalogue) CombinationsThese() string { return c.say(0x206970e5, 0) }

func (c *Catalogue) CompareAlike() string { return c.say(0xe3b29890, 0) }

func (c *Catalogue) CompareAndAllAlike(decision string) string { return c.say(0xaa571471, 0, decision) }

func (c *Catalogue) CompareAndBusted(decision string) string { return c.say(0x6196855b, 0, decision) }

func (c *Catalogue) CompareAndMade(decision string, points int) string {
	return c.say(0x51ed1d8e, 0, decision, c.Number(points))
}

func (c *Catalogue) CompareAndPaid(decision string, points int) string {
	return c.say(0x3137dc17, 0, decision, c.Number(points))
}

func (c *Catalogue) CompareAndStopped(decision string) string { return c.say(0x4774ade4, 0, decision) }

func (c *Catalogue) CompareAndWiped(decision string) string { return c.say(0x6647a596, 0, decision) }

func (c *Catalogue) CompareAndYouAllAlike(decision string) string {
	return c.say(0xd3449c56, 0, decision)
}

func (c *Catalogue) CompareAndYouBusted(decision string) string {
	return c.say(0x12cf5f40, 0, decision)
}

func (c *Catalogue) CompareAndYouMade(decision string, points int) string {
	return c.say(0xf84542dc, 0, decision, c.Number(points))
}

func (c *Catalogue) CompareAndYouPaid(decision string, points int) string {
	return c.say(0x989f8345, 0, decision, c.Number(points))
}

func (c *Catalogue) CompareAndYouStopped(decision string) string {
	return c.say(0xcd623dd2, 0, decision)
}

func (c *Catalogue) CompareAndYouWiped(decision string) string { return c.say(0xe38b3d11, 0, decision) }

func (c *Catalogue) CompareBoth(first string, second string) string {
	return c.say(0xa86fdeda, 0, first, second)
}

func (c *Catalogue) CompareBust() string { return c.say(0xe29e32f4, 0) }

func (c *Catalogue) CompareCarried() string { return c.say(0x84231f97, 0) }

func (c *Catalogue) CompareChange() string { return c.say(0x5637d4cb, 0) }

func (c *Catalogue) CompareCompare() string { return c.say(0x8a075387, 0) }

func (c *Catalogue) CompareDecisive(turn int) string { return c.say(0xee4f3b49, 0, c.Number(turn)) }

func (c *Catalogue) CompareGaveUp(player Person) Text {
	return c.text(player.pick(0x38dcad6c, 0x8edfd5e9), 0, player.Name)
}

func (c *Catalogue) CompareHadToRoll(player Person) Text {
	return c.text(player.pick(0xa2cfa301, 0x3c38ecf5), 0, player.Name)
}

func (c *Catalogue) CompareHeading() string { return c.say(0x357a641b, 0) }

func (c *Catalogue) CompareKept(kept string, throw string) string {
	return c.say(0xa89d8dcd, 0, kept, throw)
}

func (c *Catalogue) CompareKeptAndBanked(dice string, player Person, points int) Text {
	return c.text(player.pick(0xbc8d4e01, 0xa542bfe2), 0, dice, player.Name, c.Number(points))
}

func (c *Catalogue) CompareKeptAndRolled(dice string, player Person) Text {
	return c.text(player.pick(0xaf2d2cf5, 0xcdacdc6b), 0, dice, player.Name)
}

func (c *Catalogue) CompareLeft() string { return c.say(0x29d200a3, 0) }

func (c *Catalogue) CompareMarkAllAlike() string { return c.say(0xcca619d3, 0) }

func (c *Catalogue) CompareMarkGaveUp() string { return c.say(0xbaff942a, 0) }

func (c *Catalogue) CompareMarkOutOfTime() string { return c.say(0x225caa85, 0) }

func (c *Catalogue) CompareOutOfTime(player Person) Text {
	return c.text(player.pick(0x0a86e616, 0x7e11136e), 0, player.Name)
}

func (c *Catalogue) ComparePlayedOn(player Person) Text {
	return c.text(player.pick(0xdd752123, 0x0a226e31), 0, player.Name)
}

func (c *Catalogue) CompareRight() string { return c.say(0xb82fdbcb, 0) }

func (c *Catalogue) CompareRolledOn(player Person) Text {
	return c.text(player.pick(0x4fc0fcae, 0x17f30e21), 0, player.Name)
}

func (c *Catalogue) CompareTotal(score int) string { return c.say(0xceca4f81, 0, c.Number(score)) }

func (c *Catalogue) CompareTurn() string { return c.say(0x7395f28c, 0) }

func (c *Catalogue) CompareTurnByTurn() string { return c.say(0x66ab0b0d, 0) }

func (c *Catalogue) ControlsAndSharing() string { return c.say(0xb047708e, 0) }

func (c *Catalogue) ControlsBank() string { return c.say(0x8a606a0e, 0) }

func (c *Catalogue) ControlsBankKept() string { return c.say(0xc41d08fa, 0) }

func (c *Catalogue) ControlsDeleteFace() string { return c.say(0x7bc56f30, 0) }

func (c *Catalogue) ControlsEnterTheRest() string { return c.say(0xcf596943, 0) }

func (c *Catalogue) ControlsFaces() string { return c.say(0x9fe79a7b, 0) }

func (c *Catalogue) ControlsFacesPlaceholder() string { return c.say(0x05293a31, 0) }

func (c *Catalogue) ControlsFaster() string { return c.say(0xfa249bbc, 0) }

func (c *Catalogue) ControlsHint() string { return c.say(0x66c6d627, 0) }

func (c *Catalogue) ControlsKeepAll() string { return c.say(0x2d8b3913, 0) }

func (c *Catalogue) ControlsLeaderboard() string { return c.say(0x23feecde, 0) }

func (c *Catalogue) ControlsNewGame() string { return c.say(0x3dbc7599, 0) }

func (c *Catalogue) ControlsPadKey(face int) string { return c.say(0x97169eec, 0, c.Number(face)) }

func (c *Catalogue) ControlsPassTheirTurn() string { return c.say(0xfcc0d343, 0) }

func (c *Catalogue) ControlsReplay() string { return c.say(0x64dd3c5b, 0) }

func (c *Catalogue) ControlsReview() string { return c.say(0xc4a9496f, 0) }

func (c *Catalogue) ControlsReviewForPlayer() string { return c.say(0xdab945d7, 0) }

func (c *Catalogue) ControlsReviewForSpectator() string { return c.say(0x1c15b6ed, 0) }

func (c *Catalogue) ControlsRollTheRest() string { return c.say(0xbf79f418, 0) }

func (c *Catalogue) ControlsSkipAhead() string { return c.say(0x62adaa50, 0) }

func (c *Catalogue) ControlsUndo() string { return c.say(0xb1706e86, 0) }

func (c *Catalogue) ControlsYourNextThrow() string { return c.say(0xd3b91f1f, 0) }

func (c *Catalogue) DailyAbout() string { return c.say(0xf5ab9d53, 0) }

func (c *Catalogue) DailyBestStreak() string { return c.say(0xa3b90c0b, 0) }

func (c *Catalogue) DailyCarryOn() string { return c.say(0xb7109deb, 0) }

func (c *Catalogue) DailyDayLost() string { return c.say(0xb6fa699e, 0) }

func (c *Catalogue) DailyDayWon() string { return c.say(0xe05bf325, 0) }

func (c *Catalogue) DailyDays(count int) string { return c.say(0x6b502a8c, count, c.Number(count)) }

func (c *Catalogue) DailyFinishBy(deadline time.Time) Text {
	return c.text(0x333b2545, 0, c.moment(deadline))
}

func (c *Catalogue) DailyGame() string { return c.say(0xa39fe766, 0) }

func (c *Catalogue) DailyGaveUp(score int) string { return c.say(0xb009b64c, 0, c.Number(score)) }

func (c *Catalogue) DailyHoursAndMinutes(hours int, minutes string) string {
	return c.say(0x5c50112f, 0, c.Number(hours), minutes)
}

func (c *Catalogue) DailyLapsed(score int) string { return c.say(0xce5a907a, 0, c.Number(score)) }

func (c *Catalogue) DailyLeaderboard() string { return c.say(0x73874cd7, 0) }

func (c *Catalogue) DailyLosses() string { return c.say(0xe00c0432, 0) }

func (c *Catalogue) DailyLost(score int) string { return c.say(0xc0f15240, 0, c.Number(score)) }

func (c *Catalogue) DailyMinutes(minutes int) string { return c.say(0x1f700a59, 0, c.Number(minutes)) }

func (c *Catalogue) DailyNextGame() string { return c.say(0x853470ea, 0) }

func (c *Catalogue) DailyNextGameIn() string { return c.say(0x2c6af49e, 0) }

func (c *Catalogue) DailyNobody() string { return c.say(0xa9931788, 0) }

func (c *Catalogue) DailyNobodyYet() string { return c.say(0x620a5044, 0) }

func (c *Catalogue) DailyNumbered(number int) string { return c.say(0x1d842b2b, 0, c.Number(number)) }

func (c *Catalogue) DailyPercentile(share string) string { return c.say(0xbca3b81d, 0, share) }

func (c *Catalogue) DailyPlayAnotherGame() string { return c.say(0x949eced9, 0) }

func (c *Catalogue) DailyPlayTodaysGame() string { return c.say(0xcdf97964, 0) }

func (c *Catalogue) DailyPlayer() string { return c.say(0x53389656, 0) }

func (c *Catalogue) DailyPlayers() string { return c.say(0x9955035c, 0) }

func (c *Catalogue) DailyPoints() string { return c.say(0xec9b621a, 0) }

func (c *Catalogue) DailyPreview() string { return c.say(0x069e6fca, 0) }

func (c *Catalogue) DailyPrivateUntil(deadline time.Time) Text {
	return c.text(0x068372f9, 0, c.moment(deadline))
}

func (c *Catalogue) DailyRank() string { return c.say(0x08cd3e0f, 0) }

func (c *Catalogue) DailyRankOf(players int, rank int) string {
	return c.say(0x7159e1df, 0, c.Number(players), c.Number(rank))
}

func (c *Catalogue) DailyReady() string { return c.say(0x68ca3a1f, 0) }

func (c *Catalogue) DailyReviewYourGame() string { return c.say(0xc0a54f87, 0) }

func (c *Catalogue) DailySeeTheLeaderboard() string { return c.say(0xee06580d, 0) }

func (c *Catalogue) DailyShareHeading(number int) string {
	return c.say(0xe5389ed8, 0, c.Number(number))
}

func (c *Catalogue) DailySharePar(count int, par int) string {
	return c.say(0x8b2d89f8, count, c.Number(count), c.Number(par))
}

func (c *Catalogue) DailyShareRank(players int, rank int) string {
	return c.say(0xf7f1952c, 0, c.Number(players), c.Number(rank))
}

func (c *Catalogue) DailyShareStreak(count int) string {
	return c.say(0x2d060527, count, c.Number(count))
}

func (c *Catalogue) DailySpread(bars string) string { return c.say(0xb7944c4b, 0, bars) }

func (c *Catalogue) DailySpreadBar(count int, points int) string {
	return c.say(0x4e2957f9, count, c.Number(count), c.Number(points))
}

func (c *Catalogue) DailyStillOpen(deadline time.Time, link string) Text {
	return c.text(0x5207e2e6, 0, c.moment(deadline), link)
}

func (c *Catalogue) DailyTheDaily() string { return c.say(0xbc2e4fd2, 0) }

func (c *Catalogue) DailyTodaysDaily() string { return c.say(0x3de76788, 0) }

func (c *Catalogue) DailyWarning(deadline time.Time) Text {
	return c.text(0xff55dc3c, 0, c.moment(deadline))
}

func (c *Catalogue) DailyWins() string { return c.say(0x226c07d3, 0) }

func (c *Catalogue) DailyWon(count int) string { return c.say(0x3721bd65, count, c.Number(count)) }

func (c *Catalogue) DailyYourRank() string { return c.say(0xc089182e, 0) }

func (c *Catalogue) DailyYourStreak() string { return c.say(0x8c39af40, 0) }

func (c *Catalogue) DataAbout(link string) Text { return c.text(0x3b353018, 0, link) }

func (c *Catalogue) DataAfterDeleting() string { return c.say(0x7b324cc7, 0) }

func (c *Catalogue) DataClubPassesOn(club string) Text { return c.text(0x96ee4d12, 0, club) }

func (c *Catalogue) DataDelete() string { return c.say(0x10f39601, 0) }

func (c *Catalogue) DataDeleteAfterAsking() string { return c.say(0x6f0e3c03, 0) }

func (c *Catalogue) DataDeleteWhom(player string) Text { return c.text(0x45208f27, 0, player) }

func (c *Catalogue) DataDeleted() string { return c.say(0xefca89cc, 0) }

func (c *Catalogue) DataDownload() string { return c.say(0x551c9c3a, 0) }

func (c *Catalogue) DataForGood() string { return c.say(0x9237314d, 0) }

func (c *Catalogue) DataHeading() string { return c.say(0x0645f83e, 0) }

func (c *Catalogue) DataIUnderstand() string { return c.say(0x3963ee4c, 0) }

func (c *Catalogue) DataKeep() string { return c.say(0xb40d4a96, 0) }

func (c *Catalogue) DataNothingYet(link string) Text { return c.text(0x27c94284, 0, link) }

func (c *Catalogue) DataOpenGames(count int) string { return c.say(0x4407bcdd, count, c.Number(count)) }

func (c *Catalogue) DataTournamentStays(tournament string) Text {
	return c.text(0x430bb8e0, 0, tournament)
}

func (c *Catalogue) DataWhatGoes() string { return c.say(0xd42c0373, 0) }

func (c *Catalogue) DataWhatStays(former string) string { return c.say(0x3d486204, 0, former) }

func (c *Catalogue) DateDayAndMonth(day string, month string) string {
	return c.say(0xf72b5645, 0, day, month)
}

func (c *Catalogue) DateDays(count int) string { return c.say(0x0f88bced, count, c.Number(count)) }

func (c *Catalogue) DateFirstOfMonth() string { return c.say(0x3507bdc2, 0) }

func (c *Catalogue) DateHours(hours int) string { return c.say(0xf0948b65, 0, c.Number(hours)) }

func (c *Catalogue) DateInUtc(clock string) string { return c.say(0x482ceb3e, 0, clock) }

func (c *Catalogue) DateLong(day string, month string, weekday string, year string) string {
	return c.say(0xdffbe9e3, 0, day, month, weekday, year)
}

func (c *Catalogue) DateMinutes(minutes int) string { return c.say(0xf976dc50, 0, c.Number(minutes)) }

func (c *Catalogue) DateMoment(clock string, weekday string) string {
	return c.say(0x9b276cde, 0, clock, weekday)
}

func (c *Catalogue) DateMonthAndYear(month string, year string) string {
	return c.say(0xe7a8357b, 0, month, year)
}

func (c *Catalogue) DateSeconds(seconds int) string { return c.say(0x76cb9f15, 0, c.Number(seconds)) }

func (c *Catalogue) DateShort(day string, month string, year string) string {
	return c.say(0xf5a6a64a, 0, day, month, year)
}

func (c *Catalogue) DaysEarlier(count int) string { return c.say(0xe716c232, count, c.Number(count)) }

func (c *Catalogue) DaysMyGames() string { return c.say(0x562c9b6d, 0) }

func (c *Catalogue) DaysNextGame() string { return c.say(0xe3aa5522, 0) }

func (c *Catalogue) DaysNoneWaits() string { return c.say(0x14ee1dbc, 0) }

func (c *Catalogue) DaysSince() string { return c.say(0xeaba14df, 0) }

func (c *Catalogue) DaysWaiting(count int) string { return c.say(0x1be3ab16, count, c.Number(count)) }

func (c *Catalogue) DealAbout(count int) string { return c.say(0x33553f9b, count, c.Number(count)) }

func (c *Catalogue) DealAhead(lead int, player string) Text {
	return c.text(0x62669d18, 0, c.Number(lead), player)
}

func (c *Catalogue) DealAndCompare() string { return c.say(0xf7b1effb, 0) }

func (c *Catalogue) DealBehind(lead int, player string) Text {
	return c.text(0xf34163f7, 0, c.Number(lead), player)
}

func (c *Catalogue) DealClosedOn(date string) string { return c.say(0x37408666, 0, date) }

func (c *Catalogue) DealClosesIn(span string) string { return c.say(0xacd44ec6, 0, span) }

func (c *Catalogue) DealDare() string { return c.say(0x8e0b3c2c, 0) }

func (c *Catalogue) DealGoToDice() string { return c.say(0xda53d853, 0) }

func (c *Catalogue) DealIsClosed() string { return c.say(0x5d3cd3d6, 0) }

func (c *Catalogue) DealIsFull(most int) string { return c.say(0xf16ce307, 0, c.Number(most)) }

func (c *Catalogue) DealLevel(player string) Text { return c.text(0x1c4bd16b, 0, player) }

func (c *Catalogue) DealMade(player Person, score int) Text {
	return c.text(player.pick(0xef9bc671, 0xcfa1e0df), 0, player.Name, c.Number(score))
}

func (c *Catalogue) DealNamePrompt() string { return c.say(0x0bf93ab8, 0) }

func (c *Catalogue) DealNewDice() string { return c.say(0x51bc9085, 0) }

func (c *Catalogue) DealNobody() string { return c.say(0x3ceaa3a8, 0) }

func (c *Catalogue) DealPar() string { return c.say(0xa196ae72, 0) }

func (c *Catalogue) DealParNote() string { return c.say(0xf2bc1e7c, 0) }

func (c *Catalogue) DealPlay() string { return c.say(0x2c46726a, 0) }

func (c *Catalogue) DealPlayNew() string { return c.say(0xb19d7286, 0) }

func (c *Catalogue) DealPlayNote(site string) string { return c.say(0xcd0a1728, 0, site) }

func (c *Catalogue) DealPlaying(count int) string { return c.say(0x57192a64, count, c.Number(count)) }

func (c *Catalogue) DealSameDice() string { return c.say(0xb2858ee8, 0) }

func (c *Catalogue) DealSeeWhere() string { return c.say(0x4165ebb7, 0) }

func (c *Catalogue) DealSend() string { return c.say(0xd5bc961d, 0) }

func (c *Catalogue) DealShare(score int) string { return c.say(0x69a78022, 0, c.Number(score)) }

func (c *Catalogue) DealShowAll(players int) string { return c.say(0x1e9cbbff, 0, c.Number(players)) }

func (c *Catalogue) DealTapARow() string { return c.say(0x03483176, 0) }

func (c *Catalogue) DealYou() string { return c.say(0xaea02dd0, 0) }

func (c *Catalogue) DeskAboutAnotherRound() string { return c.say(0x051fc3f6, 0) }

func (c *Catalogue) DeskAboutCards() string { return c.say(0xfa7b2776, 0) }

func (c *Catalogue) DeskAboutDismissing(player string) Text { return c.text(0x318ff1b2, 0, player) }

func (c *Catalogue) DeskAboutFinishing(round int) string {
	return c.say(0xd71fed09, 0, c.Number(round))
}

func (c *Catalogue) DeskAboutInvitation() string { return c.say(0x44c75947, 0) }

func (c *Catalogue) DeskAboutLeaving() string { return c.say(0x14265752, 0) }

func (c *Catalogue) DeskAboutOrganisers() string { return c.say(0x1a494c93, 0) }

func (c *Catalogue) DeskAboutProjector(code string, tv string) Text {
	return c.text(0x516e823f, 0, code, tv)
}

func (c *Catalogue) DeskAboutRemoving(player string) Text { return c.text(0x2b51f16d, 0, player) }

func (c *Catalogue) DeskAboutResigning(player string) Text { return c.text(0xc79e78ab, 0, player) }

func (c *Catalogue) DeskAboutRinging() string { return c.say(0x3ef0d791, 0) }

func (c *Catalogue) DeskAboutSettings() string { return c.say(0x123f3a4b, 0) }

func (c *Catalogue) DeskAboutStopping() string { return c.say(0xac41980d, 0) }

func (c *Catalogue) DeskAboutWithdrawing(player string) Text { return c.text(0xebff7ca7, 0, player) }

func (c *Catalogue) DeskAccept() string { return c.say(0x658bd6c9, 0) }

func (c *Catalogue) DeskAddNames() string { return c.say(0x8f2a368c, 0) }

func (c *Catalogue) DeskAddToTable(table int) string { return c.say(0xa96c1cd6, 0, c.Number(table)) }

func (c *Catalogue) DeskAgreeToAll() string { return c.say(0xa8668fda, 0) }

func (c *Catalogue) DeskAllClaims(number int) string { return c.say(0x44313df7, 0, c.Number(number)) }

func (c *Catalogue) DeskAllIn() string { return c.say(0xf026616a, 0) }

func (c *Catalogue) DeskAnotherRound() string { return c.say(0xb473b28c, 0) }

func (c *Catalogue) DeskAppointWhom() string { return c.say(0x7097d815, 0) }

func (c *Catalogue) DeskAtTables(count int, people string) string {
	return c.say(0xa5b951f2, count, c.Number(count), people)
}

func (c *Catalogue) DeskBack() string { return c.say(0xf245d0b8, 0) }

func (c *Catalogue) DeskBegin(round int) string { return c.say(0x071d80b5, 0, c.Number(round)) }

func (c *Catalogue) DeskBeginAsking(round int) string { return c.say(0xdff82dea, 0, c.Number(round)) }

func (c *Catalogue) DeskBringBack() string { return c.say(0x61a9745b, 0) }

func (c *Catalogue) DeskCardBell() string { return c.say(0x5fa29728, 0) }

func (c *Catalogue) DeskCardScan() string { return c.say(0xe82ac401, 0) }

func (c *Catalogue) DeskCardTable() string { return c.say(0xb06ca848, 0) }

func (c *Catalogue) DeskCardTotal() string { return c.say(0x846ac650, 0) }

func (c *Catalogue) DeskCards(round int) string { return c.say(0x795a4d5d, 0, c.Number(round)) }

func (c *Catalogue) DeskChoose() string { return c.say(0x594f0f8c, 0) }

func (c *Catalogue) DeskClaim(claimant string, player string) Text {
	return c.text(0xdaf1cb87, 0, claimant, player)
}

func (c *Catalogue) DeskCloseEntry() string { return c.say(0x94fbf574, 0) }

func (c *Catalogue) DeskClubMembers() string { return c.say(0x247b23ab, 0) }

func (c *Catalogue) DeskCorrect() string { return c.say(0x08ca4e21, 0) }

func (c *Catalogue) DeskEndAsking() string { return c.say(0x41fb683c, 0) }

func (c *Catalogue) DeskEntry() string { return c.say(0x56b988d0, 0) }

func (c *Catalogue) DeskEntryLink() string { return c.say(0xecff372a, 0) }

func (c *Catalogue) DeskEveryTable() string { return c.say(0x6830409a, 0) }

func (c *Catalogue) DeskFind() string { return c.say(0x5625758b, 0) }

func (c *Catalogue) DeskFinish() string { return c.say(0xf662d0e5, 0) }

func (c *Catalogue) DeskHeading() string { return c.say(0xc16e1a5b, 0) }

func (c *Catalogue) DeskHowToClaim() string { return c.say(0x8a3dca89, 0) }

func (c *Catalogue) DeskHowToEnter(join string) Text { return c.text(0x9424d4c0, 0, join) }

func (c *Catalogue) DeskInPlaceOf(player string) Text { return c.text(0x67ca23bb, 0, player) }

func (c *Catalogue) DeskInvite() string { return c.say(0x11492b2a, 0) }

func (c *Catalogue) DeskInvited() string { return c.say(0x4377ca31, 0) }

func (c *Catalogue) DeskKeepScore() string { return c.say(0xdf088148, 0) }

func (c *Catalogue) DeskLeave() string { return c.say(0xe6289570, 0) }

func (c *Catalogue) DeskMoreTime(minutes int) string { return c.say(0x5519f5ef, 0, c.Number(minutes)) }

func (c *Catalogue) DeskMove() string { return c.say(0x70b526f7, 0) }

func (c *Catalogue) DeskMoved() string { return c.say(0xbb749855, 0) }

func (c *Catalogue) DeskNamesakes() string { return c.say(0xb4f7b9a0, 0) }

func (c *Catalogue) DeskNoTotals() string { return c.say(0x48892d66, 0) }

func (c *Catalogue) DeskNoneFound() string { return c.say(0xa694838a, 0) }

func (c *Catalogue) DeskOnlyEnd(round int) string { return c.say(0x405e4271, 0, c.Number(round)) }

func (c *Catalogue) DeskOpenEntry() string { return c.say(0x1eed6bbe, 0) }

func (c *Catalogue) DeskOpenProjector() string { return c.say(0x4dbe9cb4, 0) }

func (c *Catalogue) DeskOrBegin(round int) string { return c.say(0x4678d429, 0, c.Number(round)) }

func (c *Catalogue) DeskOrEnd() string { return c.say(0x710a6129, 0) }

func (c *Catalogue) DeskOrganisers() string { return c.say(0xd1e2a2be, 0) }

func (c *Catalogue) DeskOtherTables() string { return c.say(0xd9d26cef, 0) }

func (c *Catalogue) DeskPaste() string { return c.say(0xe1ce6d38, 0) }

func (c *Catalogue) DeskPeople() string { return c.say(0xfebd51db, 0) }

func (c *Catalogue) DeskPeopleReady(count int) string {
	return c.say(0x8f65ab39, count, c.Number(count))
}

func (c *Catalogue) DeskPrintAgain(tables string) string { return c.say(0x7705ea63, 0, tables) }

func (c *Catalogue) DeskPrintCards() string { return c.say(0xe066e962, 0) }

func (c *Catalogue) DeskPrintSheet() string { return c.say(0x6398207d, 0) }

func (c *Catalogue) DeskProjector() string { return c.say(0x9b33238f, 0) }

func (c *Catalogue) DeskProvisional() string { return c.say(0x05694e03, 0) }

func (c *Catalogue) DeskReplacesGame() string { return c.say(0xc6605ef5, 0) }

func (c *Catalogue) DeskResults() string { return c.say(0x5c79c18e, 0) }

func (c *Catalogue) DeskRing() string { return c.say(0x1057e4f9, 0) }

func (c *Catalogue) DeskRingNow() string { return c.say(0x61af4f93, 0) }

func (c *Catalogue) DeskRoundAndTable(round int, table int) string {
	return c.say(0x6f6c855a, 0, c.Number(round), c.Number(table))
}

func (c *Catalogue) DeskSavedTotals(table int) string { return c.say(0x9f8ab3d4, 0, c.Number(table)) }

func (c *Catalogue) DeskSearch() string { return c.say(0x625be05a, 0) }

func (c *Catalogue) DeskSeat(round int) string { return c.say(0xa2d727e9, 0, c.Number(round)) }

func (c *Catalogue) DeskSeatsMeanwhile() string { return c.say(0x014152e6, 0) }

func (c *Catalogue) DeskSettings() string { return c.say(0xf55c00ba, 0) }

func (c *Catalogue) DeskSheet() string { return c.say(0xfaa48442, 0) }

func (c *Catalogue) DeskStandingsFile() string { return c.say(0x0e5b629b, 0) }

func (c *Catalogue) DeskStillOut(round int) string { return c.say(0x2f88f6fd, 0, c.Number(round)) }

func (c *Catalogue) DeskStillPlaying(count int) string {
	return c.say(0xd85c3bf3, count, c.Number(count))
}

func (c *Catalogue) DeskStillSeated(table int) string { return c.say(0x91467c77, 0, c.Number(table)) }

func (c *Catalogue) DeskStop() string { return c.say(0x26dd0739, 0) }

func (c *Catalogue) DeskSwap(player string) Text { return c.text(0xba1894ee, 0, player) }

func (c *Catalogue) DeskTakeOut() string { return c.say(0x96c40bf6, 0) }

func (c *Catalogue) DeskTapATable() string { return c.say(0x122f6310, 0) }

func (c *Catalogue) DeskTheirName() string { return c.say(0x80094ac3, 0) }

func (c *Catalogue) DeskThereAlready(number int) string {
	return c.say(0xc1361e4f, 0, c.Number(number))
}

func (c *Catalogue) DeskTotalMissing() string { return c.say(0x6b603e1e, 0) }

func (c *Catalogue) DeskTotalsMeanwhile() string { return c.say(0x897712ba, 0) }

func (c *Catalogue) DeskTypeTotals() string { return c.say(0x2109cc75, 0) }

func (c *Catalogue) DeskUnfinished(round int) string { return c.say(0xda57de01, 0, c.Number(round)) }

func (c *Catalogue) DeskUnseated(round int) string { return c.say(0x14513a41, 0, c.Number(round)) }

func (c *Catalogue) DeskWait() string { return c.say(0xe265926a, 0) }

func (c *Catalogue) DeskWithdraw() string { return c.say(0xa5c7ffe1, 0) }

func (c *Catalogue) DeskWithoutDevice(number int) string {
	return c.say(0x7ef22e9b, 0, c.Number(number))
}

func (c *Catalogue) DevicesAboutOthers() string { return c.say(0x1db0b90f, 0) }

func (c *Catalogue) DevicesAboutTheOnlyOne() string { return c.say(0xbf480dd4, 0) }

func (c *Catalogue) DevicesAboutThis() string { return c.say(0xdea71683, 0) }

func (c *Catalogue) DevicesAfterSigningOut() string { return c.say(0x46e333d7, 0) }

func (c *Catalogue) DevicesBrowserOnSystem(browser string, system string) string {
	return c.say(0x79031d35, 0, browser, system)
}

func (c *Catalogue) DevicesHeading() string { return c.say(0xfcf76725, 0) }

func (c *Catalogue) DevicesLastUsed(date string) string { return c.say(0xb0ceb629, 0, date) }

func (c *Catalogue) DevicesOthersAreOut() string { return c.say(0x4812cc13, 0) }

func (c *Catalogue) DevicesSignOut() string { return c.say(0x187c78a4, 0) }

func (c *Catalogue) DevicesSignOutAfterAsking() string { return c.say(0x375fb0a9, 0) }

func (c *Catalogue) DevicesSignOutOthers() string { return c.say(0x24905a1a, 0) }

func (c *Catalogue) DevicesSignOutOthersAfterAsking() string { return c.say(0xc1406290, 0) }

func (c *Catalogue) DevicesSignedOut() string { return c.say(0xdd81a4e7, 0) }

func (c *Catalogue) DevicesThis() string { return c.say(0xd1921e69, 0) }

func (c *Catalogue) DevicesUnknown() string { return c.say(0x5365ff23, 0) }

func (c *Catalogue) EntryEnter() string { return c.say(0xfd147dac, 0) }

func (c *Catalogue) EntryFindName() string { return c.say(0xeafeb400, 0) }

func (c *Catalogue) EntryHaveACode() string { return c.say(0x29807932, 0) }

func (c *Catalogue) EntryIAm(player string) Text { return c.text(0x2ffff877, 0, player) }

func (c *Catalogue) EntryInvited() string { return c.say(0xccb1d132, 0) }

func (c *Catalogue) EntryLate(round int) string { return c.say(0x0fbaaef9, 0, c.Number(round)) }

func (c *Catalogue) EntryLeave() string { return c.say(0xdfd43d12, 0) }

func (c *Catalogue) EntryLeavePlayed() string { return c.say(0xdf19c175, 0) }

func (c *Catalogue) EntryLeaveQuestion() string { return c.say(0xb82da9d9, 0) }

func (c *Catalogue) EntryLeaveResigns() string { return c.say(0x387cbc01, 0) }

func (c *Catalogue) EntryLeaveUnplayed() string { return c.say(0x89cef925, 0) }

func (c *Catalogue) EntryListedAlready() string { return c.say(0xd52f0900, 0) }

func (c *Catalogue) EntryNamesake() string { return c.say(0x6aeb7008, 0) }

func (c *Catalogue) EntryNoMatch() string { return c.say(0x1583ee08, 0) }

func (c *Catalogue) EntryOnTheList() string { return c.say(0xaa7b233b, 0) }

func (c *Catalogue) EntryOnlyWatch() string { return c.say(0x65848ea9, 0) }

func (c *Catalogue) EntryPlayToo() string { return c.say(0xc46fd52e, 0) }

func (c *Catalogue) EntrySeeResults() string { return c.say(0xd4146293, 0) }

func (c *Catalogue) EntryStay() string { return c.say(0x3e9932f0, 0) }

func (c *Catalogue) EntryTapYourName() string { return c.say(0x5f914ff1, 0) }

func (c *Catalogue) EntryTooLate() string { return c.say(0xb4d66ecd, 0) }

func (c *Catalogue) EntryYesLeave() string { return c.say(0x3e2aa842, 0) }

func (c *Catalogue) EventBanked(player Person) Text {
	return c.text(player.pick(0xe5046390, 0x68dd26c2), 0, player.Name)
}

func (c *Catalogue) EventBusted(player Person) Text {
	return c.text(player.pick(0xc56d39dd, 0xefd9fd62), 0, player.Name)
}

func (c *Catalogue) EventLastTimeOut() string { return c.say(0x4833a1f2, 0) }

func (c *Catalogue) EventLost(points int) string { return c.say(0x9b3c017e, 0, c.Number(points)) }

func (c *Catalogue) EventMakes(score int) string { return c.say(0x307b206a, 0, c.Number(score)) }

func (c *Catalogue) EventNothingToKeep() string { return c.say(0xafd83831, 0) }

func (c *Catalogue) EventThirdBust() string { return c.say(0x91cb5fd3, 0) }

func (c *Catalogue) EventWiped() string { return c.say(0x4c3f4ef0, 0) }

func (c *Catalogue) ExtrasBuzz() string { return c.say(0x94337ff8, 0) }

func (c *Catalogue) ExtrasChangeName() string { return c.say(0xf29c8316, 0) }

func (c *Catalogue) ExtrasCheckTheDice() string { return c.say(0x6c4216cc, 0) }

func (c *Catalogue) ExtrasCommitment(commitment string) Text {
	return c.text(0x21c1fe8d, 0, commitment)
}

func (c *Catalogue) ExtrasFasterComputer() string { return c.say(0xc11b3999, 0) }

func (c *Catalogue) ExtrasKeyHelp() Text { return c.text(0xe0d52adb, 0) }

func (c *Catalogue) ExtrasKeys() string { return c.say(0xa7ec7865, 0) }

func (c *Catalogue) ExtrasMenu() string { return c.say(0x6e67061a, 0) }

func (c *Catalogue) ExtrasNewNameFor(player string) Text { return c.text(0xedc29fee, 0, player) }

func (c *Catalogue) ExtrasRecord() string { return c.say(0x5e1ad376, 0) }

func (c *Catalogue) ExtrasReplay() string { return c.say(0x1c19b815, 0) }

func (c *Catalogue) ExtrasSeed(seed string) Text { return c.text(0x57e5df8f, 0, seed) }

func (c *Catalogue) ExtrasSound() string { return c.say(0x6cf99a3c, 0) }

func (c *Catalogue) FairnessBackToTheTable() string { return c.say(0x15627aa4, 0) }

func (c *Catalogue) FairnessBusts(count int) string { return c.say(0x15acf57d, count, c.Number(count)) }

func (c *Catalogue) FairnessBustsInThrows(busts string, each string, least string, mean string, most string, throws string) string {
	return c.say(0x4e45382a, 0, busts, each, least, mean, most, throws)
}

func (c *Catalogue) FairnessCheckItYourself() string { return c.say(0xf493c688, 0) }

func (c *Catalogue) FairnessCheckTheDice() string { return c.say(0xe253975e, 0) }

func (c *Catalogue) FairnessCommitment() string { return c.say(0x590d9cd8, 0) }

func (c *Catalogue) FairnessFixed() string { return c.say(0x26bcf2ac, 0) }

func (c *Catalogue) FairnessLimits() string { return c.say(0x41ccf3c4, 0) }

func (c *Catalogue) FairnessMethod() string { return c.say(0x4956f11f, 0) }

func (c *Catalogue) FairnessNoThrowsYet() string { return c.say(0xc01b9180, 0) }

func (c *Catalogue) FairnessProof() string { return c.say(0x438c7c43, 0) }

func (c *Catalogue) FairnessRealDice() string { return c.say(0x2fb5806e, 0) }

func (c *Catalogue) FairnessSecret() string { return c.say(0x4bad239a, 0) }

func (c *Catalogue) FairnessSecretUntil(deadline time.Time) Text {
	return c.text(0xfc400a17, 0, c.moment(deadline))
}

func (c *Catalogue) FairnessSeed() string { return c.say(0x8c1e7231, 0) }

func (c *Catalogue) FairnessShowTheSeal() string { return c.say(0x0f9aa2f3, 0) }

func (c *Catalogue) FairnessSmallSample() string { return c.say(0x00986b1d, 0) }

func (c *Catalogue) FairnessThrows(count int) string {
	return c.say(0xb4f3323a, count, c.Number(count))
}

func (c *Catalogue) FairnessTitle(players string) string { return c.say(0x934344f5, 0, players) }

func (c *Catalogue) FairnessVerify(command string) Text { return c.text(0xb62ae13c, 0, command) }

func (c *Catalogue) FairnessWhatItDoesNot() string { return c.say(0xf28469d1, 0) }

func (c *Catalogue) FairnessWhatThisProves() string { return c.say(0xc1ac689b, 0) }

func (c *Catalogue) FeltAllAlike() string { return c.say(0xd0a89a7c, 0) }

func (c *Catalogue) FeltBust() string { return c.say(0x6340b05f, 0) }

func (c *Catalogue) FeltDie(face int, position int) string {
	return c.say(0x5f9862f1, 0, c.Number(face), c.Number(position))
}

func (c *Catalogue) FeltExactCaption(needed int) string {
	return c.say(0xcd1241a6, 0, c.Number(needed))
}

func (c *Catalogue) FeltFirstTo(target int) string { return c.say(0x1b1d2897, 0, c.Number(target)) }

func (c *Catalogue) FeltFirstToExactly(target int) string {
	return c.say(0x981c8487, 0, c.Number(target))
}

func (c *Catalogue) FeltHotCall(hand string) string { return c.say(0x470640d8, 0, hand) }

func (c *Catalogue) FeltHotDice() string { return c.say(0x2a868db2, 0) }

func (c *Catalogue) FeltInTray(faces string) string { return c.say(0x67d51433, 0, faces) }

func (c *Catalogue) FeltKept() string { return c.say(0x29430f66, 0) }

func (c *Catalogue) FeltNoMoreTips() string { return c.say(0xd1e49b1a, 0) }

func (c *Catalogue) FeltNothingKept() string { return c.say(0x9813534a, 0) }

func (c *Catalogue) FeltOutOfTime() string { return c.say(0x7f72c437, 0) }

func (c *Catalogue) FeltOvershot(points int, room int) string {
	return c.say(0x29d70dd2, 0, c.Number(points), c.Number(room))
}

func (c *Catalogue) FeltPenalty(points int) string { return c.say(0x25df6318, 0, c.Number(points)) }

func (c *Catalogue) FeltPotCaption(target int) string { return c.say(0x4e20bc08, 0, c.Number(target)) }

func (c *Catalogue) FeltRaceTo(target int) string { return c.say(0x8cda8d59, 0, c.Number(target)) }

func (c *Catalogue) FeltResigned() string { return c.say(0x664eacfa, 0) }

func (c *Catalogue) FeltTheRollOff() string { return c.say(0x43243e7a, 0) }

func (c *Catalogue) FeltTheThrow(faces string) string { return c.say(0x87e9a113, 0, faces) }

func (c *Catalogue) FeltTooMuch() string { return c.say(0x7e0632ad, 0) }

func (c *Catalogue) FeltWipedOut() string { return c.say(0xd20fc632, 0) }

func (c *Catalogue) FeltYourThrow() string { return c.say(0xba2ebc94, 0) }

func (c *Catalogue) FinaleAccuracy(share string) string { return c.say(0x032a5a06, 0, share) }

func (c *Catalogue) FinaleByMistake() string { return c.say(0xdfac6521, 0) }

func (c *Catalogue) FinaleGamesWon() string { return c.say(0xd99d33d5, 0) }

func (c *Catalogue) FinaleProgram() string { return c.say(0x42a9638b, 0) }

func (c *Catalogue) FinaleRoughAccuracy(share string) string { return c.say(0x4aab15a6, 0, share) }

func (c *Catalogue) FinaleScore() string { return c.say(0x84c274a2, 0) }

func (c *Catalogue) FinaleSeries() string { return c.say(0x1e12f9c8, 0) }

func (c *Catalogue) FinaleShare(player string, score int) Text {
	return c.text(0x595ddea9, 0, player, c.Number(score))
}

func (c *Catalogue) FormBadLine(number int, problem string, text string) Text {
	return c.text(0x55b91390, 0, c.Number(number), problem, text)
}

func (c *Catalogue) FormCopied() string { return c.say(0x125d596a, 0) }

func (c *Catalogue) FormCopy() string { return c.say(0x1d2976ea, 0) }

func (c *Catalogue) FormCopyByHand() string { return c.say(0x403e213a, 0) }

func (c *Catalogue) FormQrCode() string { return c.say(0x2c1dee80, 0) }

func (c *Catalogue) FormSave() string { return c.say(0x05f5f7b6, 0) }

func (c *Catalogue) FormSaved() string { return c.say(0xbadaa982, 0) }

func (c *Catalogue) FormSelected() string { return c.say(0xce4bed54, 0) }

func (c *Catalogue) FormShare() string { return c.say(0xac3fe7fd, 0) }

func (c *Catalogue) FormTextToShare() string { return c.say(0x86ce3574, 0) }

func (c *Catalogue) FormYourName() string { return c.say(0xe6d728db, 0) }

func (c *Catalogue) GamesChallenge() string { return c.say(0xe1441c17, 0) }

func (c *Catalogue) GamesFinished() string { return c.say(0xe8901b96, 0) }

func (c *Catalogue) GamesLeft(time string) string { return c.say(0xa1ade2ce, 0, time) }

func (c *Catalogue) GamesLive() string { return c.say(0x88c52909, 0) }

func (c *Catalogue) GamesLost(points int) string { return c.say(0x9b8f810c, 0, c.Number(points)) }

func (c *Catalogue) GamesMoreSeats(count int) string {
	return c.say(0x6823ef33, count, c.Number(count))
}

func (c *Catalogue) GamesNoResult() string { return c.say(0x3a1b9027, 0) }

func (c *Catalogue) GamesNotAccepted() string { return c.say(0x48a02bd3, 0) }

func (c *Catalogue) GamesNotCounted() string { return c.say(0xe65c67ce, 0) }

func (c *Catalogue) GamesPlaying() string { return c.say(0x08cacd00, 0) }

func (c *Catalogue) GamesRematch() string { return c.say(0xd9e84c6f, 0) }

func (c *Catalogue) GamesStruck() string { return c.say(0xbfadeef1, 0) }

func (c *Catalogue) GamesWaiting() string { return c.say(0xb3e9734c, 0) }

func (c *Catalogue) GamesWinner() string { return c.say(0x84c15424, 0) }

func (c *Catalogue) GamesWon(points int) string { return c.say(0x975cecda, 0, c.Number(points)) }

func (c *Catalogue) GamesYourTurn() string { return c.say(0xc6128776, 0) }

func (c *Catalogue) HomeAbout() string { return c.say(0x7e700517, 0) }

func (c *Catalogue) HomeAboutDaily() string { return c.say(0xe7c61f63, 0) }

func (c *Catalogue) HomeAboutFriends() string { return c.say(0x3c20d5ee, 0) }

func (c *Catalogue) HomeCoach(link string) Text { return c.text(0xf4dd4a38, 0, link) }

func (c *Catalogue) HomeDailyEarned(count int) string {
	return c.say(0x720fb694, count, c.Number(count))
}

func (c *Catalogue) HomeDailyPercentile(count int, share string) string {
	return c.say(0x0be1334b, count, c.Number(count), share)
}

func (c *Catalogue) HomeDailyRank(count int, rank int) string {
	return c.say(0x821c2bb3, count, c.Number(count), c.Number(rank))
}

func (c *Catalogue) HomeGetBetter() string { return c.say(0x706b47ba, 0) }

func (c *Catalogue) HomeHeadline() string { return c.say(0x62354f26, 0) }

func (c *Catalogue) HomeHowToPlay() string { return c.say(0x9f9036c7, 0) }

func (c *Catalogue) HomeLiveNow() string { return c.say(0x0f1f31f8, 0) }

func (c *Catalogue) HomeMissed() string { return c.say(0x56f9f9e1, 0) }

func (c *Catalogue) HomeMistakesDue(count int) string {
	return c.say(0xf9a923c7, count, c.Number(count))
}

func (c *Catalogue) HomeMorePlayed(count int) string {
	return c.say(0x9cc477bd, count, c.Number(count))
}

func (c *Catalogue) HomeNewDice(player string, score int) Text {
	return c.text(0xd73e7812, 0, player, c.Number(score))
}

func (c *Catalogue) HomeNewDiceBegun(player string) Text { return c.text(0x0944806d, 0, player) }

func (c *Catalogue) HomeNews() string { return c.say(0xf847e1e0, 0) }

func (c *Catalogue) HomePlayNow() string { return c.say(0xcdf0729b, 0) }

func (c *Catalogue) HomePlayNowNote(opponent string) string { return c.say(0x3ee82eca, 0, opponent) }

func (c *Catalogue) HomePlayWithFriends() string { return c.say(0xccb8a2ff, 0) }

func (c *Catalogue) HomePlayedYourDice(player string, theirs int, yours int) Text {
	return c.text(0x1fd0d8f7, 0, player, c.Number(theirs), c.Number(yours))
}

func (c *Catalogue) HomePlayedYourDiceFirst(player string, theirs int) Text {
	return c.text(0x98754226, 0, player, c.Number(theirs))
}

func (c *Catalogue) HomePractiseWithACoach() string { return c.say(0xfd6c4cc4, 0) }

func (c *Catalogue) HomeSetUpATable() string { return c.say(0x2b6b2579, 0) }

func (c *Catalogue) HomeStreak(count int) string { return c.say(0xa391a90b, count, c.Number(count)) }

func (c *Catalogue) HomeTenTurns() string { return c.say(0xa7f7fee0, 0) }

func (c *Catalogue) HomeTenTurnsNote() string { return c.say(0x8d38633f, 0) }

func (c *Catalogue) HomeTheDaily() string { return c.say(0x43fe2f8c, 0) }

func (c *Catalogue) HomeWatchAGame() string { return c.say(0xe2b4635b, 0) }

func (c *Catalogue) HomeYourGames() string { return c.say(0x7ff16c6a, 0) }

func (c *Catalogue) HomeYourTurn() string { return c.say(0x970085d2, 0) }

func (c *Catalogue) KeepersAgree() string { return c.say(0xe9565c3f, 0) }

func (c *Catalogue) KeepersAnyoneMayAsk() string { return c.say(0xcbfe1c95, 0) }

func (c *Catalogue) KeepersAsk() string { return c.say(0x638484b7, 0) }

func (c *Catalogue) KeepersAsked(player string) Text { return c.text(0x52dd349e, 0, player) }

func (c *Catalogue) KeepersAsks(player string) Text { return c.text(0x4e686da0, 0, player) }

func (c *Catalogue) KeepersCopy() string { return c.say(0xb8beddbb, 0) }

func (c *Catalogue) KeepersDeclined() string { return c.say(0x045f52fc, 0) }

func (c *Catalogue) KeepersEveryMember() string { return c.say(0xfa2d852c, 0) }

func (c *Catalogue) KeepersForEveryone() string { return c.say(0x16e2ccb4, 0) }

func (c *Catalogue) KeepersHeading() string { return c.say(0x1dc4e913, 0) }

func (c *Catalogue) KeepersRefuse() string { return c.say(0x7912f401, 0) }

func (c *Catalogue) KeepersStop() string { return c.say(0x4c52708f, 0) }

func (c *Catalogue) KeepersStopWho(player string) Text { return c.text(0x8591df0b, 0, player) }

func (c *Catalogue) KindAvoidThirdBust() string { return c.say(0xe2dd8643, 0) }

func (c *Catalogue) KindBankLater() string { return c.say(0x671aa191, 0) }

func (c *Catalogue) KindBankLess() string { return c.say(0x741da685, 0) }

func (c *Catalogue) KindBankSooner() string { return c.say(0x2818f328, 0) }

func (c *Catalogue) KindCountAtTheEnd() string { return c.say(0x596d2d72, 0) }

func (c *Catalogue) KindGoForHotDice() string { return c.say(0xcc089e36, 0) }

func (c *Catalogue) KindKeepFewer() string { return c.say(0x39c43e9a, 0) }

func (c *Catalogue) KindKeepMore() string { return c.say(0x6f06de25, 0) }

func (c *Catalogue) KindRollInstead() string { return c.say(0x60131d04, 0) }

func (c *Catalogue) KindStartAfresh() string { return c.say(0x854d27dc, 0) }

func (c *Catalogue) KindTakeOver() string { return c.say(0xa4bfe42f, 0) }

func (c *Catalogue) LanguageLocale() string { return c.say(0x178c2461, 0) }

func (c *Catalogue) LanguageName() string { return c.say(0xa8985d35, 0) }

func (c *Catalogue) LanguagePreset() string { return c.say(0x7a5306cb, 0) }

func (c *Catalogue) LanguageSwitch() string { return c.say(0x39e5a9e1, 0) }

func (c *Catalogue) LeadersAboutStrongest() string { return c.say(0x830dc90c, 0) }

func (c *Catalogue) LeadersAboutWeek(moment time.Time) Text {
	return c.text(0xba240cbb, 0, c.moment(moment))
}

func (c *Catalogue) LeadersHeading() string { return c.say(0x49625a1c, 0) }

func (c *Catalogue) LeadersHonour(link string) Text { return c.text(0xe887c7a3, 0, link) }

func (c *Catalogue) LeadersNobodyEstablished() string { return c.say(0x95087ef3, 0) }

func (c *Catalogue) LeadersNobodyThisWeek() string { return c.say(0x6c916105, 0) }

func (c *Catalogue) LeadersRank() string { return c.say(0xf122d454, 0) }

func (c *Catalogue) LeadersStrongest() string { return c.say(0x11b3fd47, 0) }

func (c *Catalogue) LeadersThisWeek() string { return c.say(0x12c3c0b5, 0) }

func (c *Catalogue) LearnAbout() string { return c.say(0x3613ff2d, 0) }

func (c *Catalogue) LearnAboutCoach() string { return c.say(0xa67d3167, 0) }

func (c *Catalogue) LearnAboutOdds() string { return c.say(0xe84fc493, 0) }

func (c *Catalogue) LearnAboutRules() string { return c.say(0x10bec597, 0) }

func (c *Catalogue) LearnAboutStrategy() string { return c.say(0xeb66017c, 0) }

func (c *Catalogue) LearnGoOn(score int) string { return c.say(0x221d3461, 0, c.Number(score)) }

func (c *Catalogue) LearnGrowHarder() string { return c.say(0x8ac667f7, 0) }

func (c *Catalogue) LearnItsRules(rules string) string { return c.say(0x277e2a69, 0, rules) }

func (c *Catalogue) LearnMistakesFirst(count int) string {
	return c.say(0xc1f8d6b8, count, c.Number(count))
}

func (c *Catalogue) LearnProgress(answered int, level int, levels int, solved int) string {
	return c.say(0xb3c88506, 0, c.Number(answered), c.Number(level), c.Number(levels), c.Number(solved))
}

func (c *Catalogue) LearnQuestion() string { return c.say(0x273e3e0e, 0) }

func (c *Catalogue) LearnSolve() string { return c.say(0x9d822e7a, 0) }

func (c *Catalogue) LearnStartRun() string { return c.say(0x2a503381, 0) }

func (c *Catalogue) LinkAPrivateLink() string { return c.say(0x98fb1bfb, 0) }

func (c *Catalogue) LinkAbout() string { return c.say(0xda31a059, 0) }

func (c *Catalogue) LinkAboutCode() string { return c.say(0x0c26560e, 0) }

func (c *Catalogue) LinkAddADevice() string { return c.say(0xb934228a, 0) }

func (c *Catalogue) LinkAnotherCode() string { return c.say(0xa29670c9, 0) }

func (c *Catalogue) LinkCodeIsSecret() string { return c.say(0x0b7dd805, 0) }

func (c *Catalogue) LinkCodeLasts(count int) string { return c.say(0x49e1e3c0, count, c.Number(count)) }

func (c *Catalogue) LinkCodeOrLink() string { return c.say(0xa6b93010, 0) }

func (c *Catalogue) LinkCodeOver() string { return c.say(0x79e9f74a, 0) }

func (c *Catalogue) LinkCodeUsed() string { return c.say(0xb452370b, 0) }

func (c *Catalogue) LinkDone() string { return c.say(0x65d8bb7d, 0) }

func (c *Catalogue) LinkGamesAtRisk(count int, player string) Text {
	return c.text(0x7b2eb47c, count, c.Number(count), player)
}

func (c *Catalogue) LinkGoOn() string { return c.say(0xce3f6b15, 0) }

func (c *Catalogue) LinkKeep() string { return c.say(0xbe0513dd, 0) }

func (c *Catalogue) LinkKeepNote() string { return c.say(0xdddc884b, 0) }

func (c *Catalogue) LinkLoopback(flag string) Text { return c.text(0xf910a2a5, 0, flag) }

func (c *Catalogue) LinkNameAtRisk(player string) Text { return c.text(0x5fb9e5c2, 0, player) }

func (c *Catalogue) LinkNoLeaveIt() string { return c.say(0xf5f28811, 0) }

func (c *Catalogue) LinkNowSignedIn(device string) string { return c.say(0xda7f921b, 0, device) }

func (c *Catalogue) LinkPlayAs(player string) Text { return c.text(0x73c1a989, 0, player) }

func (c *Catalogue) LinkPlayedBefore() string { return c.say(0xff17adf3, 0) }

func (c *Catalogue) LinkSaveFirst(player string) Text { return c.text(0xc7f0d6f1, 0, player) }

func (c *Catalogue) LinkScanOrType(address string, entry string) Text {
	return c.text(0x7eb5d46a, 0, address, entry)
}

func (c *Catalogue) LinkShownOnce() string { return c.say(0x8bd4fed9, 0) }

func (c *Catalogue) LinkThePrivateLink() string { return c.say(0x352b1ea4, 0) }

func (c *Catalogue) LinkToThatTable() string { return c.say(0x17ed441e, 0) }

func (c *Catalogue) LinkUseItHere() string { return c.say(0xb59053f0, 0) }

func (c *Catalogue) LinkWayBack(player string) Text { return c.text(0x1ee0add6, 0, player) }

func (c *Catalogue) LinkWhereToGet(button string, me string) Text {
	return c.text(0xea15a891, 0, button, me)
}

func (c *Catalogue) LinkWillHave(player string) Text { return c.text(0x3cc8bb06, 0, player) }

func (c *Catalogue) LinkYesSwitch() string { return c.say(0xbe6daa9f, 0) }

func (c *Catalogue) LinkYesThatIsMe() string { return c.say(0x137bf8f1, 0) }

func (c *Catalogue) LinkYourPrivateLink() string { return c.say(0x1ac53d4e, 0) }

func (c *Catalogue) ListAnd(first string, last string) string {
	return c.say(0xc5f5c0b9, 0, first, last)
}

func (c *Catalogue) ListMore(first string, next string) string {
	return c.say(0x0a2ee4ea, 0, first, next)
}

func (c *Catalogue) ListOr(first string, last string) string {
	return c.say(0xca13063b, 0, first, last)
}

func (c *Catalogue) LobbyAcceptTheRematch() string { return c.say(0xc191983b, 0) }

func (c *Catalogue) LobbyAtAnotherDevice() string { return c.say(0xe8deb5be, 0) }

func (c *Catalogue) LobbyAtThisDevice() string { return c.say(0xef4d5285, 0) }

func (c *Catalogue) LobbyCloseAfterAsking() string { return c.say(0x95c1f08c, 0) }

func (c *Catalogue) LobbyCloseTheTable() string { return c.say(0xd599da97, 0) }

func (c *Catalogue) LobbyComputer() string { return c.say(0x15143a6a, 0) }

func (c *Catalogue) LobbyDeclined() string { return c.say(0xdb110c1e, 0) }

func (c *Catalogue) LobbyGuestsSeated(count int) string {
	return c.say(0xd8dafe56, count, c.Number(count))
}

func (c *Catalogue) LobbyHost() string { return c.say(0x99d3397a, 0) }

func (c *Catalogue) LobbyInviteYourFriends() string { return c.say(0x5bf5f1d8, 0) }

func (c *Catalogue) LobbyInvited() string { return c.say(0xb16c18d5, 0) }

func (c *Catalogue) LobbyLeave() string { return c.say(0xe83a6279, 0) }

func (c *Catalogue) LobbyLink() string { return c.say(0x6058b376, 0) }

func (c *Catalogue) LobbyLoopback(flag string) Text { return c.text(0x64ee8836, 0, flag) }

func (c *Catalogue) LobbySendTheLink() string { return c.say(0x8a4b218d, 0) }

func (c *Catalogue) LobbyStartWithoutTheRest() string { return c.say(0x787f752e, 0) }

func (c *Catalogue) LobbyTakeASeat() string { return c.say(0x555eee7b, 0) }

func (c *Catalogue) LobbyTheTableIsSet() string { return c.say(0xab2b3e34, 0) }

func (c *Catalogue) LobbyWaitingFor(count int) string {
	return c.say(0x66ad66d7, count, c.Number(count))
}

func (c *Catalogue) LobbyYesCloseIt() string { return c.say(0x85aed117, 0) }

func (c *Catalogue) LobbyYou() string { return c.say(0x2185dc23, 0) }

func (c *Catalogue) LogAllAlike() string { return c.say(0xbd671b74, 0) }

func (c *Catalogue) LogBust() string { return c.say(0x64f7f235, 0) }

func (c *Catalogue) LogBustOn(points int) string { return c.say(0xf73d4837, 0, c.Number(points)) }

func (c *Catalogue) LogFreePenalty() string { return c.say(0x3a756901, 0) }

func (c *Catalogue) LogPenalty(points int) string { return c.say(0xf7d52641, 0, c.Number(points)) }

func (c *Catalogue) LogResigned() string { return c.say(0x742b4fef, 0) }

func (c *Catalogue) LogTakenOver(points int, taken int) string {
	return c.say(0x2b806c21, 0, c.Number(points), c.Number(taken))
}

func (c *Catalogue) LogTimedOut() string { return c.say(0x804486f1, 0) }

func (c *Catalogue) LogWiped() string { return c.say(0x2d5a1481, 0) }

func (c *Catalogue) MarksClock(seconds int) string { return c.say(0x0549b55c, 0, c.Number(seconds)) }

func (c *Catalogue) MarksClockButFirst(minutes int, seconds int) string {
	return c.say(0x492dc140, 0, c.Number(minutes), c.Number(seconds))
}

func (c *Catalogue) MarksDaily(date string) string { return c.say(0x35afa0a4, 0, date) }

func (c *Catalogue) MarksDays(count int) string { return c.say(0xd2a831d3, count, c.Number(count)) }

func (c *Catalogue) MarksHardEstimates() string { return c.say(0xdc16fb16, 0) }

func (c *Catalogue) MarksMorePlayers(count int, first string) Text {
	return c.text(0x3a1f13e3, count, c.Number(count), first)
}

func (c *Catalogue) MarksNoOdds() string { return c.say(0x23a99fa5, 0) }

func (c *Catalogue) MarksPracticeWithACoach() string { return c.say(0x1b06275a, 0) }

func (c *Catalogue) MarksProgram() string { return c.say(0x5046effe, 0) }

func (c *Catalogue) MarksRealDice() string { return c.say(0xe3adf4a1, 0) }

func (c *Catalogue) MarksScorepad() string { return c.say(0x5931b23e, 0) }

func (c *Catalogue) MarksSeries(wins string) string { return c.say(0x4677dc91, 0, wins) }

func (c *Catalogue) MarksThreePlayers(first string, second string, third string) Text {
	return c.text(0xa8b94965, 0, first, second, third)
}

func (c *Catalogue) MarksTwoPlayers(first string, second string) Text {
	return c.text(0x4a0c52b5, 0, first, second)
}

func (c *Catalogue) MarksWinsOf(player string, wins int) Text {
	return c.text(0x272febe5, 0, player, c.Number(wins))
}

func (c *Catalogue) MeetAboutBlock(player string) Text { return c.text(0xaddee242, 0, player) }

func (c *Catalogue) MeetAccept() string { return c.say(0x6487f030, 0) }

func (c *Catalogue) MeetAcceptFrom(player string) Text { return c.text(0x2693dcec, 0, player) }

func (c *Catalogue) MeetAcceptTheChallenge() string { return c.say(0xe9b10efa, 0) }

func (c *Catalogue) MeetAnotherNote() string { return c.say(0xd4688caa, 0) }

func (c *Catalogue) MeetBlock() string { return c.say(0x29d47dc3, 0) }

func (c *Catalogue) MeetBlockAfterAsking() string { return c.say(0x10f3a9b4, 0) }

func (c *Catalogue) MeetBlocked() string { return c.say(0xddef8884, 0) }

func (c *Catalogue) MeetBlockedPlayers() string { return c.say(0xa8f99fd1, 0) }

func (c *Catalogue) MeetCalledOff() string { return c.say(0x4865cf6b, 0) }

func (c *Catalogue) MeetCancel() string { return c.say(0x81b1d876, 0) }

func (c *Catalogue) MeetChallenge() string { return c.say(0x67de7b0d, 0) }

func (c *Catalogue) MeetChallengedBy(player string) Text { return c.text(0xea51557e, 0, player) }

func (c *Catalogue) MeetChallenges(count int) string {
	return c.say(0x65d86dcd, count, c.Number(count))
}

func (c *Catalogue) MeetDecline() string { return c.say(0x93d42c12, 0) }

func (c *Catalogue) MeetDeclineFrom(player string) Text { return c.text(0xc417413a, 0, player) }

func (c *Catalogue) MeetDeclined(player string) Text { return c.text(0x6bf7efa8, 0, player) }

func (c *Catalogue) MeetFreeSeats(count int) string { return c.say(0x46d6eacd, count, c.Number(count)) }

func (c *Catalogue) MeetInTheQueue() string { return c.say(0xecc09be8, 0) }

func (c *Catalogue) MeetJoin() string { return c.say(0xedc766b9, 0) }

func (c *Catalogue) MeetJoinTableOf(player string) Text { return c.text(0x2b48dd35, 0, player) }

func (c *Catalogue) MeetKeepLooking() string { return c.say(0x3e398349, 0) }

func (c *Catalogue) MeetLeftAtOnce(who Person) Text {
	return c.text(who.pick(0x84103564, 0x1df373ab), 0, who.Name)
}

func (c *Catalogue) MeetLive(seconds int) string { return c.say(0x96a992c1, 0, c.Number(seconds)) }

func (c *Catalogue) MeetLooking() string { return c.say(0xb789f587, 0) }

func (c *Catalogue) MeetNeverMoved(who Person) Text {
	return c.text(who.pick(0x8605e711, 0x16a44563), 0, who.Name)
}

func (c *Catalogue) MeetNewOpponent() string { return c.say(0xb5c0b5ff, 0) }

func (c *Catalogue) MeetNoClock() string { return c.say(0x5f56dc3b, 0) }

func (c *Catalogue) MeetNobodyPlaying() string { return c.say(0x432b91f5, 0) }

func (c *Catalogue) MeetOpenTables() string { return c.say(0x28d22b8b, 0) }

func (c *Catalogue) MeetOpenToAnyone() string { return c.say(0xf16c2822, 0) }

func (c *Catalogue) MeetOpenToAnyoneHint() string { return c.say(0xfb0e6a45, 0) }

func (c *Catalogue) MeetPlayAPerson() string { return c.say(0xd074ccdc, 0) }

func (c *Catalogue) MeetPlayComputer(computer string) string { return c.say(0x5b0cfdbd, 0, computer) }

func (c *Catalogue) MeetPlayComputerNote() string { return c.say(0x5e96f52b, 0) }

func (c *Catalogue) MeetPlaying(count int) string { return c.say(0xd44350e6, count, c.Number(count)) }

func (c *Catalogue) MeetSomeoneWaits(seconds int) string {
	return c.say(0xa35da3b4, 0, c.Number(seconds))
}

func (c *Catalogue) MeetUnblock() string { return c.say(0x53414de3, 0) }

func (c *Catalogue) MeetWaitingForAnswer() string { return c.say(0xe044aac4, 0) }

func (c *Catalogue) MeetWaitsOnTheirHome() string { return c.say(0x99ffdc1b, 0) }

func (c *Catalogue) MergeBecomes(player string) Text { return c.text(0xf16969f4, 0, player) }

func (c *Catalogue) MergeBetween(count int) string { return c.say(0xdb116077, count, c.Number(count)) }

func (c *Catalogue) MergeClubs(count int) string { return c.say(0x44c5262c, count, c.Number(count)) }

func (c *Catalogue) MergeComing() string { return c.say(0x127c34ee, 0) }

func (c *Catalogue) MergeDone() string { return c.say(0x66a2f7e0, 0) }

func (c *Catalogue) MergeEarlier() string { return c.say(0x90649cfa, 0) }

func (c *Catalogue) MergeGames(count int) string { return c.say(0x1e5b3c3e, count, c.Number(count)) }

func (c *Catalogue) MergeHere() string { return c.say(0xc79490d3, 0) }

func (c *Catalogue) MergeMetSelf() string { return c.say(0xd7bcc2b7, 0) }

func (c *Catalogue) MergeNo() string { return c.say(0x82e258ed, 0) }

func (c *Catalogue) MergeOpenThatGame() string { return c.say(0x4b0d732c, 0) }

func (c *Catalogue) MergeOtherWay() string { return c.say(0xc8b59c99, 0) }

func (c *Catalogue) MergeOwnWaysStop() string { return c.say(0xeb90e558, 0) }

func (c *Catalogue) MergePuzzles(count int) string { return c.say(0x090bdee1, count, c.Number(count)) }

func (c *Catalogue) MergeQuestion() string { return c.say(0xe6f6730a, 0) }

func (c *Catalogue) MergeRepeat() string { return c.say(0x3809d646, 0) }

func (c *Catalogue) MergeRestrained() string { return c.say(0xdba90ef6, 0) }

func (c *Catalogue) MergeSentByAnother() string { return c.say(0x160aefad, 0) }

func (c *Catalogue) MergeStreak(count int) string { return c.say(0x89d47eaf, count, c.Number(count)) }

func (c *Catalogue) MergeYes() string { return c.say(0x26b1eee9, 0) }

func (c *Catalogue) NameFormer() string { return c.say(0x1fd25a3c, 0) }

func (c *Catalogue) NameGenerated(animal string, temper string) string {
	return c.say(0xa1eef64f, 0, animal, temper)
}

func (c *Catalogue) NameLocal(number int) string { return c.say(0x858e04c9, 0, c.Number(number)) }

func (c *Catalogue) NameNumberOfPlayer(tag string) string { return c.say(0xc5b804c3, 0, tag) }

func (c *Catalogue) NameNumbered(level string, number int) string {
	return c.say(0x8b5a0931, 0, level, c.Number(number))
}

func (c *Catalogue) NameOfAClub() string { return c.say(0x23f0d9d6, 0) }

func (c *Catalogue) NameOfAPerson(name string) string { return c.say(0x29bae16b, 0, name) }

func (c *Catalogue) NameOpenSeat() string { return c.say(0xe1d3a7a7, 0) }

func (c *Catalogue) NameTagged(name string, tag string) string {
	return c.say(0x7078d0e7, 0, name, tag)
}

func (c *Catalogue) NameWithLevel(character string, level string) string {
	return c.say(0x918e801d, 0, character, level)
}

func (c *Catalogue) NameWordsForComputer() string { return c.say(0x99754382, 0) }

func (c *Catalogue) OddityEndless() string { return c.say(0xff1bba34, 0) }

func (c *Catalogue) OddityNeverCounts(dice string, points int, richer int) string {
	return c.say(0x447091af, 0, dice, c.Number(points), c.Number(richer))
}

func (c *Catalogue) OddityWorthLess(more string, part string, points int, richer int) string {
	return c.say(0xa17e2186, 0, more, part, c.Number(points), c.Number(richer))
}

func (c *Catalogue) OddsAbout() string { return c.say(0x05b8326c, 0) }

func (c *Catalogue) OddsAddOpponent() string { return c.say(0x6c21bfdb, 0) }

func (c *Catalogue) OddsAlone() string { return c.say(0x26e1ae37, 0) }

func (c *Catalogue) OddsAsGoodAsOver() string { return c.say(0xcc64f4ee, 0) }

func (c *Catalogue) OddsAverageFinish(score string) string { return c.say(0x4a4b483f, 0, score) }

func (c *Catalogue) OddsBank(points int) string { return c.say(0x44e81200, 0, c.Number(points)) }

func (c *Catalogue) OddsBankFrom() string { return c.say(0x2dcb4566, 0) }

func (c *Catalogue) OddsBustsInARow() string { return c.say(0x4fe7959a, 0) }

func (c *Catalogue) OddsCheckTheQuestion() string { return c.say(0x5feaece9, 0) }

func (c *Catalogue) OddsDiceLeft(count int) string { return c.say(0x159461f1, count, c.Number(count)) }

func (c *Catalogue) OddsEstimatedMeanwhile() string { return c.say(0xb5c6ab68, 0) }

func (c *Catalogue) OddsHasOpened() string { return c.say(0x7f9e9a00, 0) }

func (c *Catalogue) OddsHopelessTurn(needed int, score int) string {
	return c.say(0x847b1343, 0, c.Number(needed), c.Number(score))
}

func (c *Catalogue) OddsIDid() string { return c.say(0xc01cfb09, 0) }

func (c *Catalogue) OddsIfProved() string { return c.say(0x023dd2d1, 0) }

func (c *Catalogue) OddsInOrder() string { return c.say(0x601dce01, 0) }

func (c *Catalogue) OddsIsEstimated() string { return c.say(0xfc6a3b14, 0) }

func (c *Catalogue) OddsIsExact() string { return c.say(0xfaeb0b92, 0) }

func (c *Catalogue) OddsLastOfTheTurns(needed int) string {
	return c.say(0x177fe192, 0, c.Number(needed))
}

func (c *Catalogue) OddsLastTurn(needed int, score int) string {
	return c.say(0x88ba6783, 0, c.Number(needed), c.Number(score))
}

func (c *Catalogue) OddsLeftToRoll() string { return c.say(0x23704535, 0) }

func (c *Catalogue) OddsMe() string { return c.say(0xb9979b16, 0) }

func (c *Catalogue) OddsMyPlace() string { return c.say(0xc71aa2ee, 0) }

func (c *Catalogue) OddsMyScore() string { return c.say(0x819ec672, 0) }

func (c *Catalogue) OddsNever() string { return c.say(0xaa69b29f, 0) }

func (c *Catalogue) OddsNoGuess() string { return c.say(0x0b5550a2, 0) }

func (c *Catalogue) OddsNoOdds() string { return c.say(0x40ae2373, 0) }

func (c *Catalogue) OddsNotAllowed() string { return c.say(0x9d81b999, 0) }

func (c *Catalogue) OddsNothingToKeep() string { return c.say(0xf28cf676, 0) }

func (c *Catalogue) OddsNthOpponent(number int) string { return c.say(0xaa7f04ef, 0, c.Number(number)) }

func (c *Catalogue) OddsOneFewer() string { return c.say(0x57e0f351, 0) }

func (c *Catalogue) OddsOpponent() string { return c.say(0x76f36918, 0) }

func (c *Catalogue) OddsOpponents() string { return c.say(0x0814a434, 0) }

func (c *Catalogue) OddsOtherRules() string { return c.say(0x7ab44688, 0) }

func (c *Catalogue) OddsOverAtOnce(score int, target int) string {
	return c.say(0xfad5f7a9, 0, c.Number(score), c.Number(target))
}

func (c *Catalogue) OddsOverForStarter(score int, target int) string {
	return c.say(0xd998d10f, 0, c.Number(score), c.Number(target))
}

func (c *Catalogue) OddsPointsInThisTurn() string { return c.say(0xfe8ce51a, 0) }

func (c *Catalogue) OddsRoll(count int) string { return c.say(0xb23d9fb4, count, c.Number(count)) }

func (c *Catalogue) OddsRoughly(figure string) string { return c.say(0x8f0350f1, 0, figure) }

func (c *Catalogue) OddsScore() string { return c.say(0x82d527de, 0) }

func (c *Catalogue) OddsScoreByBanking() string { return c.say(0x40f9ff02, 0) }

func (c *Catalogue) OddsScoreByRolling() string { return c.say(0xfa3a6965, 0) }

func (c *Catalogue) OddsScoreEitherWay() string { return c.say(0x246e7ff1, 0) }

func (c *Catalogue) OddsScoreOfEach() string { return c.say(0x2838cc28, 0) }

func (c *Catalogue) OddsShouldIRoll() string { return c.say(0xd1e20752, 0) }

func (c *Catalogue) OddsTheirScore() string { return c.say(0xd7123814, 0) }

func (c *Catalogue) OddsTheyDid() string { return c.say(0xa40b1496, 0) }

func (c *Catalogue) OddsThisGameIsOver() string { return c.say(0xa7e60b4e, 0) }

func (c *Catalogue) OddsThrowHint() string { return c.say(0x2f14d725, 0) }

func (c *Catalogue) OddsTooClose() string { return c.say(0x2939720f, 0) }

func (c *Catalogue) OddsTossUp() string { return c.say(0x7f10b20a, 0) }

func (c *Catalogue) OddsTotalsEstimated() string { return c.say(0x1efe820c, 0) }

func (c *Catalogue) OddsTurnHint() string { return c.say(0x778f8466, 0) }

func (c *Catalogue) OddsTurnsLeft() string { return c.say(0x01dcdf9a, 0) }

func (c *Catalogue) OddsTurnsLeftHint() string { return c.say(0x11ea1823, 0) }

func (c *Catalogue) OddsWhoStarted() string { return c.say(0xc3127cb9, 0) }

func (c *Catalogue) OddsWinByBanking() string { return c.say(0xde72ee04, 0) }

func (c *Catalogue) OddsWinByRolling() string { return c.say(0x64b17863, 0) }

func (c *Catalogue) OddsWinEitherWay() string { return c.say(0xbae56ef7, 0) }

func (c *Catalogue) OddsWinsOutright() string { return c.say(0x1f672e3b, 0) }

func (c *Catalogue) OddsWorkItOut() string { return c.say(0x77cdfc79, 0) }

func (c *Catalogue) OddsYourThrow() string { return c.say(0x7fc8706f, 0) }

func (c *Catalogue) OfferBank() string { return c.say(0xe22a5812, 0) }

func (c *Catalogue) OfferBankPoints(points int) string { return c.say(0x3912d0c1, 0, c.Number(points)) }

func (c *Catalogue) OfferDiceAndRisk(count int, chance string) string {
	return c.say(0xba4e98d7, count, c.Number(count), chance)
}

func (c *Catalogue) OfferEnter() string { return c.say(0xfa2363e3, 0) }

func (c *Catalogue) OfferEnterDice(count int) string {
	return c.say(0x6e948623, count, c.Number(count))
}

func (c *Catalogue) OfferLeaves(points int) string { return c.say(0x0e0c0161, 0, c.Number(points)) }

func (c *Catalogue) OfferMakes(score int) string { return c.say(0xf24decaf, 0, c.Number(score)) }

func (c *Catalogue) OfferMoreToBank(points int) string { return c.say(0x44f36222, 0, c.Number(points)) }

func (c *Catalogue) OfferMoreToOpen(points int) string { return c.say(0x38e35efc, 0, c.Number(points)) }

func (c *Catalogue) OfferMustRoll() string { return c.say(0xed5a4e62, 0) }

func (c *Catalogue) OfferNotEnough() string { return c.say(0xd76e5432, 0) }

func (c *Catalogue) OfferNotLegal() string { return c.say(0x019216ba, 0) }

func (c *Catalogue) OfferOnTarget() string { return c.say(0x38cc6c31, 0) }

func (c *Catalogue) OfferOthersStillPlay(count int) string {
	return c.say(0x3adca6e1, count, c.Number(count))
}

func (c *Catalogue) OfferPrompt() string { return c.say(0xf1a5c006, 0) }

func (c *Catalogue) OfferRisk(chance string) string { return c.say(0x434c3229, 0, chance) }

func (c *Catalogue) OfferRoll() string { return c.say(0x14ffd5a6, 0) }

func (c *Catalogue) OfferRollDice(count int) string { return c.say(0x82f0526a, count, c.Number(count)) }

func (c *Catalogue) OfferStartAfresh() string { return c.say(0xe6dd6018, 0) }

func (c *Catalogue) OfferTakeOver(points int) string { return c.say(0x133a1799, 0, c.Number(points)) }

func (c *Catalogue) OfferUnproved() string { return c.say(0x2de267ab, 0) }

func (c *Catalogue) OfferWins() string { return c.say(0x98923651, 0) }

func (c *Catalogue) OfferWithAll() string { return c.say(0x2dfaed42, 0) }

func (c *Catalogue) OfflineAbout() string { return c.say(0x307d6f08, 0) }

func (c *Catalogue) OfflineScorepads() string { return c.say(0xff9d27b4, 0) }

func (c *Catalogue) OfflineTitle() string { return c.say(0xaebf3580, 0) }

func (c *Catalogue) OfflineTryAgain() string { return c.say(0x7a371fa6, 0) }

func (c *Catalogue) PadBust() string { return c.say(0x9948dfa2, 0) }

func (c *Catalogue) PadCanBeUndone() string { return c.say(0xcd3b2c46, 0) }

func (c *Catalogue) PadCorrect() string { return c.say(0x108f9858, 0) }

func (c *Catalogue) PadCorrectTitle(player string, turn int) Text {
	return c.text(0x09b977a1, 0, player, c.Number(turn))
}

func (c *Catalogue) PadCorrected(player string, points int, turn int, was int) Text {
	return c.text(0x9f3af4f9, 0, player, c.Number(points), c.Number(turn), c.Number(was))
}

func (c *Catalogue) PadCorrectedMark() string { return c.say(0xa854c725, 0) }

func (c *Catalogue) PadDelete() string { return c.say(0x1e2849ad, 0) }

func (c *Catalogue) PadDue() string { return c.say(0xbebda1b2, 0) }

func (c *Catalogue) PadExactlyToWin(points int) string { return c.say(0x34fda83c, 0, c.Number(points)) }

func (c *Catalogue) PadItWasABust() string { return c.say(0xf0e8e732, 0) }

func (c *Catalogue) PadLeaveIt() string { return c.say(0x3f45e709, 0) }

func (c *Catalogue) PadNoEntries() string { return c.say(0x6769cd98, 0) }

func (c *Catalogue) PadOvershot(points int) string { return c.say(0x8be1debf, 0, c.Number(points)) }

func (c *Catalogue) PadPassed() string { return c.say(0x47e0246d, 0) }

func (c *Catalogue) PadPenalty(player string, points int) Text {
	return c.text(0x747d7c3b, 0, player, c.Number(points))
}

func (c *Catalogue) PadPlayingTo(target int) string { return c.say(0x601609b8, 0, c.Number(target)) }

func (c *Catalogue) PadPoints() string { return c.say(0x0380bb03, 0) }

func (c *Catalogue) PadRound(number int) string { return c.say(0x4b7866c7, 0, c.Number(number)) }

func (c *Catalogue) PadSheet() string { return c.say(0x09aa1d11, 0) }

func (c *Catalogue) PadStandsAt(entry string) string { return c.say(0x10b3dd08, 0, entry) }

func (c *Catalogue) PadStart() string { return c.say(0x11efd97c, 0) }

func (c *Catalogue) PadStruckMark() string { return c.say(0x788eb61b, 0) }

func (c *Catalogue) PadTapToCorrect() string { return c.say(0x9b5e8908, 0) }

func (c *Catalogue) PadToOpen(points int) string { return c.say(0x98016188, 0, c.Number(points)) }

func (c *Catalogue) PadToReach(points int, target int) string {
	return c.say(0x3f802e9b, 0, c.Number(points), c.Number(target))
}

func (c *Catalogue) PadToWin(points int) string { return c.say(0xc2ccc652, 0, c.Number(points)) }

func (c *Catalogue) PadWouldEnd(player string, points int) Text {
	return c.text(0xebe0c4c4, 0, player, c.Number(points))
}

func (c *Catalogue) PadWouldStrike(count int) string {
	return c.say(0x1001a6a5, count, c.Number(count))
}

func (c *Catalogue) ParBeaten(margin int) string { return c.say(0x5920791e, 0, c.Number(margin)) }

func (c *Catalogue) ParLost(count int, own int) string {
	return c.say(0xbda96fb1, count, c.Number(count), c.Number(own))
}

func (c *Catalogue) ParLucky() string { return c.say(0xa9d81675, 0) }

func (c *Catalogue) ParMark() string { return c.say(0x9b98196a, 0) }

func (c *Catalogue) ParMatched() string { return c.say(0x81b05865, 0) }

func (c *Catalogue) ParMissed(margin int) string { return c.say(0x720c4645, 0, c.Number(margin)) }

func (c *Catalogue) ParReplay() string { return c.say(0x47d9f974, 0) }

func (c *Catalogue) ParWon(count int, own int) string {
	return c.say(0x6882fdea, count, c.Number(count), c.Number(own))
}

func (c *Catalogue) PasskeyAbout() string { return c.say(0x0d7485ee, 0) }

func (c *Catalogue) PasskeyAboutRemoving() string { return c.say(0xbf7d18a2, 0) }

func (c *Catalogue) PasskeyAlreadySaved() string { return c.say(0xe397dfae, 0) }

func (c *Catalogue) PasskeyEndedWithOthers() string { return c.say(0x54e28ed5, 0) }

func (c *Catalogue) PasskeyHeading() string { return c.say(0xffa8cf47, 0) }

func (c *Catalogue) PasskeyLastUsed(date string) string { return c.say(0x3f089789, 0, date) }

func (c *Catalogue) PasskeyMade(date string) string { return c.say(0xa0566896, 0, date) }

func (c *Catalogue) PasskeyNeverUsed() string { return c.say(0xc84ef1e2, 0) }

func (c *Catalogue) PasskeyNotSaved() string { return c.say(0x7139a660, 0) }

func (c *Catalogue) PasskeyNotUsed() string { return c.say(0xab68c0c0, 0) }

func (c *Catalogue) PasskeyOnlyAt(site string) string { return c.say(0x29eb8eca, 0, site) }

func (c *Catalogue) PasskeyRemove() string { return c.say(0x1689e12a, 0) }

func (c *Catalogue) PasskeyRemoveAfterAsking() string { return c.say(0x7af8da1e, 0) }

func (c *Catalogue) PasskeyRemoved() string { return c.say(0x43700afb, 0) }

func (c *Catalogue) PasskeySave() string { return c.say(0x686438e9, 0) }

func (c *Catalogue) PasskeySaveAnother() string { return c.say(0xd45571fa, 0) }

func (c *Catalogue) PasskeySaved() string { return c.say(0x41637428, 0) }

func (c *Catalogue) PasskeyUnreachable() string { return c.say(0x03b54fa4, 0) }

func (c *Catalogue) PasskeyUse() string { return c.say(0x4e262c2e, 0) }

func (c *Catalogue) PlacingAllLeft() string { return c.say(0x96ad48e0, 0) }

func (c *Catalogue) PlacingAlone(player Person) Text {
	return c.text(player.pick(0x25cb37fa, 0x80f5bef8), 0, player.Name)
}

func (c *Catalogue) PlacingBack() string { return c.say(0x6d3dadcf, 0) }

func (c *Catalogue) PlacingBackNote() string { return c.say(0xba3c57f4, 0) }

func (c *Catalogue) PlacingBellFirst() string { return c.say(0x7365f0ac, 0) }

func (c *Catalogue) PlacingClock(seconds int) string { return c.say(0x0d1d37d0, 0, c.Number(seconds)) }

func (c *Catalogue) PlacingHandIn() string { return c.say(0x5b25f822, 0) }

func (c *Catalogue) PlacingKeepers() string { return c.say(0xba3b9675, 0) }

func (c *Catalogue) PlacingLastTimeOut() string { return c.say(0xe4f6b75f, 0) }

func (c *Catalogue) PlacingLevel(players string, score int) Text {
	return c.text(0x298c4551, 0, players, c.Number(score))
}

func (c *Catalogue) PlacingMark(round int) string { return c.say(0x66879e89, 0, c.Number(round)) }

func (c *Catalogue) PlacingReplaced() string { return c.say(0xa3e9dc85, 0) }

func (c *Catalogue) PlacingReturning() string { return c.say(0x6aecd624, 0) }

func (c *Catalogue) PlacingRules() string { return c.say(0x3afc107e, 0) }

func (c *Catalogue) PlacingRung() string { return c.say(0x9a13c39a, 0) }

func (c *Catalogue) PlacingSettled() string { return c.say(0xb5695767, 0) }

func (c *Catalogue) PlacingSharedWin() string { return c.say(0xa7471ef3, 0) }

func (c *Catalogue) PlacingTimedOut(player Person) Text {
	return c.text(player.pick(0x31fb6a77, 0x3e3e8f73), 0, player.Name)
}

func (c *Catalogue) PlacingWouldShare(score int) string { return c.say(0x2d34b38e, 0, c.Number(score)) }

func (c *Catalogue) PlacingYouAreOut() string { return c.say(0x3039cc5c, 0) }

func (c *Catalogue) PlacingYouShare() string { return c.say(0x67586270, 0) }

func (c *Catalogue) PlanAbout() string { return c.say(0x262cb97b, 0) }

func (c *Catalogue) PlanAboutRealDice() string { return c.say(0x6def6e0b, 0) }

func (c *Catalogue) PlanAboutSiteDice() string { return c.say(0x3fd28da6, 0) }

func (c *Catalogue) PlanAutomatic() string { return c.say(0xd03547a3, 0) }

func (c *Catalogue) PlanByScore() string { return c.say(0x6ec277d5, 0) }

func (c *Catalogue) PlanByWins() string { return c.say(0x4af25182, 0) }

func (c *Catalogue) PlanChange() string { return c.say(0xbe103dcd, 0) }

func (c *Catalogue) PlanInClub(club string) Text { return c.text(0x4c10de10, 0, club) }

func (c *Catalogue) PlanItsName() string { return c.say(0x138ef642, 0) }

func (c *Catalogue) PlanLimit(count int) string { return c.say(0xec4e73f8, count, c.Number(count)) }

func (c *Catalogue) PlanMakeIt() string { return c.say(0x0c4dba89, 0) }

func (c *Catalogue) PlanMinutes() string { return c.say(0x7e2e93a5, 0) }

func (c *Catalogue) PlanMinutesHint() string { return c.say(0xfdbe1276, 0) }

func (c *Catalogue) PlanNoLimit() string { return c.say(0x706c145f, 0) }

func (c *Catalogue) PlanRankBy() string { return c.say(0x28a10b9b, 0) }

func (c *Catalogue) PlanRealDice() string { return c.say(0x61fcafb3, 0) }

func (c *Catalogue) PlanRounds() string { return c.say(0xc43816b9, 0) }

func (c *Catalogue) PlanSentence(count int, limit string, ranking string, rules string, size int) string {
	return c.say(0x74dbae39, count, c.Number(count), limit, ranking, rules, c.Number(size))
}

func (c *Catalogue) PlanSetUp() string { return c.say(0x121147d5, 0) }

func (c *Catalogue) PlanSiteDice() string { return c.say(0x33c14c1e, 0) }

func (c *Catalogue) PlanTableSize() string { return c.say(0xefd7d384, 0) }

func (c *Catalogue) PlanTakesBoth(hours int, minutes int) string {
	return c.say(0xbc957181, 0, c.Number(hours), c.Number(minutes))
}

func (c *Catalogue) PlanTakesHours(hours int) string { return c.say(0x7a526181, 0, c.Number(hours)) }

func (c *Catalogue) PlanTakesMinutes(minutes int) string {
	return c.say(0x83bb6b18, 0, c.Number(minutes))
}

func (c *Catalogue) PlanWhatFor() string { return c.say(0xdef3f060, 0) }

func (c *Catalogue) PlayersAdd() string { return c.say(0xc5d93fd2, 0) }

func (c *Catalogue) PlayersAddSomeone() string { return c.say(0x2ba62c82, 0) }

func (c *Catalogue) PlayersBack() string { return c.say(0x3b45c658, 0) }

func (c *Catalogue) PlayersCancel() string { return c.say(0x2a177132, 0) }

func (c *Catalogue) PlayersCancelNote() string { return c.say(0xecf8dfcd, 0) }

func (c *Catalogue) PlayersCancelYes() string { return c.say(0xe9a5535e, 0) }

func (c *Catalogue) PlayersComeBack() string { return c.say(0x498938b3, 0) }

func (c *Catalogue) PlayersComeBackWho(player string) Text { return c.text(0x5343ac31, 0, player) }

func (c *Catalogue) PlayersEarlier(player string) Text { return c.text(0xe28fa4ae, 0, player) }

func (c *Catalogue) PlayersFaceFor(player string) Text { return c.text(0x3efa3f42, 0, player) }

func (c *Catalogue) PlayersFinishNote() string { return c.say(0x8027c451, 0) }

func (c *Catalogue) PlayersFinishNowNote(player string, score int) Text {
	return c.text(0x70d24f83, 0, player, c.Number(score))
}

func (c *Catalogue) PlayersFinishRound() string { return c.say(0xc317c515, 0) }

func (c *Catalogue) PlayersFinishYes() string { return c.say(0x302b220a, 0) }

func (c *Catalogue) PlayersOrderLater() string { return c.say(0x27361bfd, 0) }

func (c *Catalogue) PlayersOutCannotWin() string { return c.say(0x2ccfc066, 0) }

func (c *Catalogue) PlayersPass(player string) Text { return c.text(0x98fbd34b, 0, player) }

func (c *Catalogue) PlayersSitOut() string { return c.say(0xc020e60e, 0) }

func (c *Catalogue) PlayersSitOutWho(player string) Text { return c.text(0xd0ed1e68, 0, player) }

func (c *Catalogue) PlayersStartsOn(most int) string { return c.say(0xb175521e, 0, c.Number(most)) }

func (c *Catalogue) PlayersTitle() string { return c.say(0xf66d8fa5, 0) }

func (c *Catalogue) PlayersWhoComes() string { return c.say(0x5a895cdb, 0) }

func (c *Catalogue) PrivacyAddress() string { return c.say(0x13cb199f, 0) }

func (c *Catalogue) PrivacyBackups() string { return c.say(0xdad4a607, 0) }

func (c *Catalogue) PrivacyContact(contact string) string { return c.say(0x52e79026, 0, contact) }

func (c *Catalogue) PrivacyContactAt(contact string, link string) Text {
	return c.text(0xc0c0989d, 0, contact, link)
}

func (c *Catalogue) PrivacyCookie() string { return c.say(0x0e64ccf4, 0) }

func (c *Catalogue) PrivacyCopies(count int) string { return c.say(0x5dfba50e, count, c.Number(count)) }

func (c *Catalogue) PrivacyCopiesWhileOff(count int) string {
	return c.say(0x1bf97255, count, c.Number(count))
}

func (c *Catalogue) PrivacyDevices() string { return c.say(0x0f823884, 0) }

func (c *Catalogue) PrivacyErased() string { return c.say(0x691586bb, 0) }

func (c *Catalogue) PrivacyErasedInPostgres() string { return c.say(0xa74136b2, 0) }

func (c *Catalogue) PrivacyGamesStay(former string) string { return c.say(0xb37e68fe, 0, former) }

func (c *Catalogue) PrivacyHeading() string { return c.say(0x1c3149df, 0) }

func (c *Catalogue) PrivacyHowLong() string { return c.say(0x5774f369, 0) }

func (c *Catalogue) PrivacyLead(site string) string { return c.say(0xaa8cbcaa, 0, site) }

func (c *Catalogue) PrivacyNoContact() string { return c.say(0x0079ed57, 0) }

func (c *Catalogue) PrivacyOperator() string { return c.say(0x2db71f94, 0) }

func (c *Catalogue) PrivacyPasskeys() string { return c.say(0xb8accf3d, 0) }

func (c *Catalogue) PrivacyPlay() string { return c.say(0xdc9403db, 0) }

func (c *Catalogue) PrivacyPublic() string { return c.say(0xbf30588f, 0) }

func (c *Catalogue) PrivacyReminder() string { return c.say(0xba26f755, 0) }

func (c *Catalogue) PrivacyScorepads() string { return c.say(0x9c155ee0, 0) }

func (c *Catalogue) PrivacyTournaments() string { return c.say(0xb8fd9fe0, 0) }

func (c *Catalogue) PrivacyUnderMe(link string) Text { return c.text(0x29e0fbe6, 0, link) }

func (c *Catalogue) PrivacyUntilDeleted() string { return c.say(0xc9b284a8, 0) }

func (c *Catalogue) PrivacyWhatAndWhy() string { return c.say(0x49e74463, 0) }

func (c *Catalogue) PrivacyWhoSees() string { return c.say(0x240ea13f, 0) }

func (c *Catalogue) PrivacyYourSay() string { return c.say(0x19c9a495, 0) }

func (c *Catalogue) ProfileAboutFigures() string { return c.say(0x8583c048, 0) }

func (c *Catalogue) ProfileAccuracy() string { return c.say(0x8df7b5a4, 0) }

func (c *Catalogue) ProfileAccuracyGameByGame() string { return c.say(0x563eaf69, 0) }

func (c *Catalogue) ProfileAccuracySummary(count int, latest string, mean string) string {
	return c.say(0xa7cb53ed, count, c.Number(count), latest, mean)
}

func (c *Catalogue) ProfileAnyResult() string { return c.say(0x75e39435, 0) }

func (c *Catalogue) ProfileAnyone() string { return c.say(0xe547b87d, 0) }

func (c *Catalogue) ProfileBestTurn() string { return c.say(0x5f9703ae, 0) }

func (c *Catalogue) ProfileBustRate() string { return c.say(0xdce018fb, 0) }

func (c *Catalogue) ProfileColourNote() string { return c.say(0x37337b3e, 0) }

func (c *Catalogue) ProfileComputersMoveFaster() string { return c.say(0xdf9289fa, 0) }

func (c *Catalogue) ProfileDailyStreak() string { return c.say(0x487ec8f9, 0) }

func (c *Catalogue) ProfileFigures() string { return c.say(0x18b54f08, 0) }

func (c *Catalogue) ProfileGames() string { return c.say(0xc8896a87, 0) }

func (c *Catalogue) ProfileGamesWon() string { return c.say(0xe1cb2cfe, 0) }

func (c *Catalogue) ProfileListed() string { return c.say(0x00c4321b, 0) }

func (c *Catalogue) ProfileListedHint() string { return c.say(0xb257db6d, 0) }

func (c *Catalogue) ProfileLost() string { return c.say(0x323fc241, 0) }

func (c *Catalogue) ProfileMakeAPrivateLink() string { return c.say(0x102f84e4, 0) }

func (c *Catalogue) ProfileMeanTurn() string { return c.say(0xd2226065, 0) }

func (c *Catalogue) ProfileMyPublicPage() string { return c.say(0xb92fb0e8, 0) }

func (c *Catalogue) ProfileNameAndFace() string { return c.say(0xda2efbe4, 0) }

func (c *Catalogue) ProfileNewestGames() string { return c.say(0xb7bff930, 0) }

func (c *Catalogue) ProfileNoGamesToShow() string { return c.say(0xcbc8a284, 0) }

func (c *Catalogue) ProfileNoGamesYet(link string) Text { return c.text(0x4e8a2149, 0, link) }

func (c *Catalogue) ProfileOlderGames() string { return c.say(0xef286572, 0) }

func (c *Catalogue) ProfileOpponent() string { return c.say(0xb7809cd8, 0) }

func (c *Catalogue) ProfilePlayOnAnotherDevice() string { return c.say(0x821677ba, 0) }

func (c *Catalogue) ProfilePreferences() string { return c.say(0x43c32d10, 0) }

func (c *Catalogue) ProfileRecord(games int, opponent string, wins int) string {
	return c.say(0xb9012369, 0, c.Number(games), opponent, c.Number(wins))
}

func (c *Catalogue) ProfileResult() string { return c.say(0x315f7deb, 0) }

func (c *Catalogue) ProfileResultPoints() string { return c.say(0x9a464286, 0) }

func (c *Catalogue) ProfileSettings() string { return c.say(0xfbf716e2, 0) }

func (c *Catalogue) ProfileShow() string { return c.say(0x40749fea, 0) }

func (c *Catalogue) ProfileTips() string { return c.say(0x165607e3, 0) }

func (c *Catalogue) ProfileToSettings() string { return c.say(0x82eeb58e, 0) }

func (c *Catalogue) ProfileUnfinished() string { return c.say(0x5ce1b2a7, 0) }

func (c *Catalogue) ProfileWins() string { return c.say(0xd0a297d2, 0) }

func (c *Catalogue) ProfileWon() string { return c.say(0x9bb1f236, 0) }

func (c *Catalogue) ProfileYourColour() string { return c.say(0xae1044c6, 0) }

func (c *Catalogue) ProfileYourFace() string { return c.say(0x707f7bcd, 0) }

func (c *Catalogue) ProjectorAfterRound(round int) string {
	return c.say(0xa69f33d9, 0, c.Number(round))
}

func (c *Catalogue) ProjectorFillScreen() string { return c.say(0x4808b951, 0) }

func (c *Catalogue) ProjectorFinal() string { return c.say(0xe2198ef9, 0) }

func (c *Catalogue) ProjectorFindYourTable() string { return c.say(0xa4b6af63, 0) }

func (c *Catalogue) ProjectorFinish() string { return c.say(0x96a10af7, 0) }

func (c *Catalogue) ProjectorFinished(done int, tables int) string {
	return c.say(0xa8a42099, 0, c.Number(done), c.Number(tables))
}

func (c *Catalogue) ProjectorNewSeats() string { return c.say(0xe1c6a861, 0) }

func (c *Catalogue) ProjectorNextRound(round int, rounds int) string {
	return c.say(0x0acc5da7, 0, c.Number(round), c.Number(rounds))
}

func (c *Catalogue) ProjectorNobodyYet() string { return c.say(0x095f3cfb, 0) }

func (c *Catalogue) ProjectorOweTotals() string { return c.say(0x95f58f43, 0) }

func (c *Catalogue) ProjectorPage(page int, pages int) string {
	return c.say(0x0350bb28, 0, c.Number(page), c.Number(pages))
}

func (c *Catalogue) ProjectorScan() string { return c.say(0xd3e9bea6, 0) }

func (c *Catalogue) ProjectorScanToClaim() string { return c.say(0xd4c518c1, 0) }

func (c *Catalogue) ProjectorStillPlaying() string { return c.say(0x0e2bec55, 0) }

func (c *Catalogue) ProjectorTime() string { return c.say(0x78ce954d, 0) }

func (c *Catalogue) ProjectorToCome(count int) string {
	return c.say(0x713a0d16, count, c.Number(count))
}

func (c *Catalogue) PuzzleAim() string { return c.say(0x7a5fea44, 0) }

func (c *Catalogue) PuzzleAimAlone() string { return c.say(0x20303752, 0) }

func (c *Catalogue) PuzzleAtLevel(level int) string { return c.say(0x73d0309f, 0, c.Number(level)) }

func (c *Catalogue) PuzzleBackToReview() string { return c.say(0xf08c3522, 0) }

func (c *Catalogue) PuzzleBestRun(score int) string { return c.say(0x205b7a6c, 0, c.Number(score)) }

func (c *Catalogue) PuzzleBetter(move string) string { return c.say(0x4c9b63b3, 0, move) }

func (c *Catalogue) PuzzleChanceOfEach() string { return c.say(0x779bcdda, 0) }

func (c *Catalogue) PuzzleClose() string { return c.say(0xe2432119, 0) }

func (c *Catalogue) PuzzleComesBack() string { return c.say(0xf1285db9, 0) }

func (c *Catalogue) PuzzleEarlierInRun() string { return c.say(0xef0e7eb8, 0) }

func (c *Catalogue) PuzzleFromYourGame() string { return c.say(0xa1974c4f, 0) }

func (c *Catalogue) PuzzleHeading() string { return c.say(0xe0f4d639, 0) }

func (c *Catalogue) PuzzleInstructions() string { return c.say(0x569c88ab, 0) }

func (c *Catalogue) PuzzleMoreLikeIt(theme string) string { return c.say(0xaceb85fb, 0, theme) }

func (c *Catalogue) PuzzleNext() string { return c.say(0x926d8fed, 0) }

func (c *Catalogue) PuzzleNextError() string { return c.say(0x79523cb2, 0) }

func (c *Catalogue) PuzzleOfTheDay() string { return c.say(0x06736b34, 0) }

func (c *Catalogue) PuzzleOpponent() string { return c.say(0x1ab61038, 0) }

func (c *Catalogue) PuzzleQuestion() string { return c.say(0x05737389, 0) }

func (c *Catalogue) PuzzleQuestionOfOffer() string { return c.say(0xdd07e0a2, 0) }

func (c *Catalogue) PuzzleRight() string { return c.say(0x4588d5c9, 0) }

func (c *Catalogue) PuzzleRunAgain() string { return c.say(0xaa8d925b, 0) }

func (c *Catalogue) PuzzleRunOver(score int) string { return c.say(0x9b86c6ba, 0, c.Number(score)) }

func (c *Catalogue) PuzzleRunStands(correct int, misses string) string {
	return c.say(0x71e37a28, 0, c.Number(correct), misses)
}

func (c *Catalogue) PuzzleTheyStarted() string { return c.say(0xb75d106d, 0) }

func (c *Catalogue) PuzzleWrong() string { return c.say(0xd6873dc7, 0) }

func (c *Catalogue) PuzzleYouStarted() string { return c.say(0x8a50b505, 0) }

func (c *Catalogue) PuzzleYours() string { return c.say(0x26d8a362, 0) }

func (c *Catalogue) QuestionAboutComputer() string { return c.say(0xb9013272, 0) }

func (c *Catalogue) QuestionAboutDevice() string { return c.say(0xeba05fcc, 0) }

func (c *Catalogue) QuestionAboutFriends() string { return c.say(0xb9dedf3c, 0) }

func (c *Catalogue) QuestionAboutReal() string { return c.say(0xdde1f0be, 0) }

func (c *Catalogue) QuestionAboutStranger(seconds int) string {
	return c.say(0x961b08a6, 0, c.Number(seconds))
}

func (c *Catalogue) QuestionAlone() string { return c.say(0x663871d8, 0) }

func (c *Catalogue) QuestionAsBefore() string { return c.say(0x23f4d854, 0) }

func (c *Catalogue) QuestionComputer() string { return c.say(0x2648c03c, 0) }

func (c *Catalogue) QuestionDevice() string { return c.say(0x446d4219, 0) }

func (c *Catalogue) QuestionFriends() string { return c.say(0x4fc8347a, 0) }

func (c *Catalogue) QuestionHaveACode() string { return c.say(0x02cb5d76, 0) }

func (c *Catalogue) QuestionMix() string { return c.say(0xb6388e00, 0) }

func (c *Catalogue) QuestionReal() string { return c.say(0x0cd0edc5, 0) }

func (c *Catalogue) QuestionRulesStay(rules string) string { return c.say(0xe50804b1, 0, rules) }

func (c *Catalogue) QuestionStranger() string { return c.say(0x0952fae8, 0) }

func (c *Catalogue) QuestionWho() string { return c.say(0x3d411c20, 0) }

func (c *Catalogue) RatingAbout() string { return c.say(0xe89cf3bb, 0) }

func (c *Catalogue) RatingChart() string { return c.say(0xb83efb72, 0) }

func (c *Catalogue) RatingGames(count int) string { return c.say(0xa24bfa69, count, c.Number(count)) }

func (c *Catalogue) RatingHeading() string { return c.say(0x810257b7, 0) }

func (c *Catalogue) RatingHow() string { return c.say(0x5fdb2a7d, 0) }

func (c *Catalogue) RatingMark(level string, rating int) string {
	return c.say(0x66bea88b, 0, level, c.Number(rating))
}

func (c *Catalogue) RatingNoneYet() string { return c.say(0x80d8c376, 0) }

func (c *Catalogue) RatingNow() string { return c.say(0x5b5656cf, 0) }

func (c *Catalogue) RatingProgram() string { return c.say(0x115b1ff2, 0) }

func (c *Catalogue) RatingProvisional() string { return c.say(0x5e16cb2b, 0) }

func (c *Catalogue) RatingSettling() string { return c.say(0xa5294b27, 0) }

func (c *Catalogue) RatingWouldBeat(games int, rival string, who Person) Text {
	return c.text(who.pick(0xdea22e26, 0x61d0db5c), 0, c.Number(games), rival, who.Name)
}

func (c *Catalogue) ReactAtTheTable() string { return c.say(0x5dd297ac, 0) }

func (c *Catalogue) ReactAway() string { return c.say(0xc884ac1a, 0) }

func (c *Catalogue) ReactHeading() string { return c.say(0x10cc60dc, 0) }

func (c *Catalogue) ReactHere() string { return c.say(0xdfc08953, 0) }

func (c *Catalogue) ReactIsAway(player string) Text { return c.text(0x21d4d3ed, 0, player) }

func (c *Catalogue) ReactSaid(player string, reaction string) Text {
	return c.text(0x81e00a1d, 0, player, reaction)
}

func (c *Catalogue) ReactShow() string { return c.say(0x5cd5d7ca, 0) }

func (c *Catalogue) ReasonBankItAll(points int) string { return c.say(0xfd065284, 0, c.Number(points)) }

func (c *Catalogue) ReasonChase(behind int, points int, risk string) string {
	return c.say(0xda175e4d, 0, c.Number(behind), c.Number(points), risk)
}

func (c *Catalogue) ReasonDrawsLevel(points int, risk string) string {
	return c.say(0xf01434fb, 0, c.Number(points), risk)
}

func (c *Catalogue) ReasonEndsAhead(points int) string { return c.say(0x9ecddf0b, 0, c.Number(points)) }

func (c *Catalogue) ReasonFewerScoreMore(points int) string {
	return c.say(0x533981b9, 0, c.Number(points))
}

func (c *Catalogue) ReasonFinishes(lead int, risk string) string {
	return c.say(0xf74927df, 0, c.Number(lead), risk)
}

func (c *Catalogue) ReasonFreeThrow() string { return c.say(0x5cfebd50, 0) }

func (c *Catalogue) ReasonKeepFewer(count int, points int, risk string, worse string) string {
	return c.say(0x304368e0, count, c.Number(count), c.Number(points), risk, worse)
}

func (c *Catalogue) ReasonKeepMore(points int) string { return c.say(0x5e1c8f29, 0, c.Number(points)) }

func (c *Catalogue) ReasonLeadTooSmall(lead int, risk string) string {
	return c.say(0xe6c520dc, 0, c.Number(lead), risk)
}

func (c *Catalogue) ReasonLeadTooSmallForMany(lead int, risk string) string {
	return c.say(0xdbb26259, 0, c.Number(lead), risk)
}

func (c *Catalogue) ReasonLeadWillDo(lead int, risk string) string {
	return c.say(0xe0cbdb73, 0, c.Number(lead), risk)
}

func (c *Catalogue) ReasonLeaveLess(points int) string { return c.say(0x35e00bb0, 0, c.Number(points)) }

func (c *Catalogue) ReasonMissedSet(points int, set string) string {
	return c.say(0xfe88ab05, 0, c.Number(points), set)
}

func (c *Catalogue) ReasonMoreDice(count int, risk string, worse string) string {
	return c.say(0x67f8cb2b, count, c.Number(count), risk, worse)
}

func (c *Catalogue) ReasonNeeds(count int, needed int, points int) string {
	return c.say(0x26b3db3a, count, c.Number(count), c.Number(needed), c.Number(points))
}

func (c *Catalogue) ReasonPasses(points int, score int) string {
	return c.say(0x61fb6828, 0, c.Number(points), c.Number(score))
}

func (c *Catalogue) ReasonProtectLead(count int, lead int, points int, risk string) string {
	return c.say(0xc111b174, count, c.Number(count), c.Number(lead), c.Number(points), risk)
}

func (c *Catalogue) ReasonStartAfresh(points int, risk string) string {
	return c.say(0xd2954be6, 0, c.Number(points), risk)
}

func (c *Catalogue) ReasonStayShort(points int) string { return c.say(0x0aeca7a3, 0, c.Number(points)) }

func (c *Catalogue) ReasonTakeOver(points int, risk string) string {
	return c.say(0x95a5b523, 0, c.Number(points), risk)
}

func (c *Catalogue) ReasonThirdBust(count int, penalty int, points int, risk string) string {
	return c.say(0x7ebd8018, count, c.Number(count), c.Number(penalty), c.Number(points), risk)
}

func (c *Catalogue) ReasonTooLittle(count int, points int, risk string) string {
	return c.say(0x63b13f59, count, c.Number(count), c.Number(points), risk)
}

func (c *Catalogue) ReasonTooMuchToRisk(count int, points int, risk string) string {
	return c.say(0x37ea96f6, count, c.Number(count), c.Number(points), risk)
}

func (c *Catalogue) ReasonWeighed() string { return c.say(0x12540ca9, 0) }

func (c *Catalogue) ReasonWins(points int) string { return c.say(0x21ad5b18, 0, c.Number(points)) }

func (c *Catalogue) RematchAccept() string { return c.say(0xeae36ea7, 0) }

func (c *Catalogue) RematchAcceptChallengeNote() string { return c.say(0xb19fc385, 0) }

func (c *Catalogue) RematchAcceptNote() string { return c.say(0x84533c26, 0) }

func (c *Catalogue) RematchAcceptSeatNote() string { return c.say(0x66d201ad, 0) }

func (c *Catalogue) RematchAskForASeat() string { return c.say(0xce673c85, 0) }

func (c *Catalogue) RematchAskForLater() string { return c.say(0x6027765d, 0) }

func (c *Catalogue) RematchAskForRematch() string { return c.say(0xb07cef55, 0) }

func (c *Catalogue) RematchAsked() string { return c.say(0x7d933c8c, 0) }

func (c *Catalogue) RematchBegun() string { return c.say(0xec4c4c34, 0) }

func (c *Catalogue) RematchDecline() string { return c.say(0xfd314e6b, 0) }

func (c *Catalogue) RematchDeclinePlayer(player string) Text { return c.text(0x3584b1a9, 0, player) }

func (c *Catalogue) RematchDeclined() string { return c.say(0x4240c352, 0) }

func (c *Catalogue) RematchGoThere() string { return c.say(0x8dfabcee, 0) }

func (c *Catalogue) RematchGoTo() string { return c.say(0x0f7596df, 0) }

func (c *Catalogue) RematchGoToNote() string { return c.say(0xd4b46a8b, 0) }

func (c *Catalogue) RematchLeftOut() string { return c.say(0x120f5a68, 0) }

func (c *Catalogue) RematchLive() string { return c.say(0x877fdfaa, 0) }

func (c *Catalogue) RematchOffered() string { return c.say(0x48ca0d09, 0) }

func (c *Catalogue) RematchPlayAGame() string { return c.say(0x99ba6187, 0) }

func (c *Catalogue) RematchPlayAgain() string { return c.say(0xdc983a0e, 0) }

func (c *Catalogue) RematchPlayed() string { return c.say(0x350e4ca7, 0) }

func (c *Catalogue) RematchRequests() string { return c.say(0x555884d1, 0) }

func (c *Catalogue) RematchSeatsHeld() string { return c.say(0x566c30ed, 0) }

func (c *Catalogue) RematchTableFull() string { return c.say(0x144f1225, 0) }

func (c *Catalogue) RematchTooLate() string { return c.say(0x13940b93, 0) }

func (c *Catalogue) RematchWaiting() string { return c.say(0x01858cd3, 0) }

func (c *Catalogue) RematchWatch() string { return c.say(0x20b5ce5a, 0) }

func (c *Catalogue) RematchWatchNote() string { return c.say(0x20b8dc09, 0) }

func (c *Catalogue) RematchWatchThere() string { return c.say(0x39c68069, 0) }

func (c *Catalogue) RematchWatchingBecause() string { return c.say(0x4e3e3724, 0) }

func (c *Catalogue) RematchWithLatecomer(player string) Text { return c.text(0x55e4a717, 0, player) }

func (c *Catalogue) RematchWithLatecomers(count int) string {
	return c.say(0x9888ae6b, count, c.Number(count))
}

func (c *Catalogue) RematchWithdraw() string { return c.say(0x9b030d1e, 0) }

func (c *Catalogue) RematchWithdrawNote() string { return c.say(0x2fd196b9, 0) }

func (c *Catalogue) RematchYouAreWatching() string { return c.say(0x54d32695, 0) }

func (c *Catalogue) ReminderAbout() string { return c.say(0x372f9837, 0) }

func (c *Catalogue) ReminderAt() string { return c.say(0x59da267e, 0) }

func (c *Catalogue) ReminderChange() string { return c.say(0xc16b3357, 0) }

func (c *Catalogue) ReminderHeading() string { return c.say(0xcc54e793, 0) }

func (c *Catalogue) ReminderIsSet(time string, zone string) string {
	return c.say(0x2b4c4b63, 0, time, zone)
}

func (c *Catalogue) ReminderLink() string { return c.say(0xe5e28ca7, 0) }

func (c *Catalogue) ReminderNeedsAlerts() string { return c.say(0x412615c7, 0) }

func (c *Catalogue) ReminderStop() string { return c.say(0x6a1803e0, 0) }

func (c *Catalogue) ReminderStreak(count int) string {
	return c.say(0x98b6d65e, count, c.Number(count))
}

func (c *Catalogue) ReminderUnfinished() string { return c.say(0x22f55fb6, 0) }

func (c *Catalogue) ReminderWaiting() string { return c.say(0xa63a55fc, 0) }

func (c *Catalogue) ReplayAStepBack() string { return c.say(0x35e6183a, 0) }

func (c *Catalogue) ReplayAStepForward() string { return c.say(0x8a066a21, 0) }

func (c *Catalogue) ReplayATurnBack() string { return c.say(0x0688b4c6, 0) }

func (c *Catalogue) ReplayATurnForward() string { return c.say(0x9e605f1c, 0) }

func (c *Catalogue) ReplayBestMove(move string) string { return c.say(0x0f7abb37, 0, move) }

func (c *Catalogue) ReplayCheckTheDice() string { return c.say(0x3283d6af, 0) }

func (c *Catalogue) ReplayDownloadAsJson() string { return c.say(0x2b90c680, 0) }

func (c *Catalogue) ReplayFineMove(advice string) string { return c.say(0xcbbad344, 0, advice) }

func (c *Catalogue) ReplayGo() string { return c.say(0x440e1580, 0) }

func (c *Catalogue) ReplayPause() string { return c.say(0x9796203d, 0) }

func (c *Catalogue) ReplayPlay() string { return c.say(0x8d306850, 0) }

func (c *Catalogue) ReplayPoorMove(advice string, grade string) string {
	return c.say(0x6aabd8af, 0, advice, grade)
}

func (c *Catalogue) ReplayPositionInTheGame() string { return c.say(0x1c1701cb, 0) }

func (c *Catalogue) ReplayPreview() string { return c.say(0x1dd27883, 0) }

func (c *Catalogue) ReplayRaceChart(target int) string { return c.say(0xc4854412, 0, c.Number(target)) }

func (c *Catalogue) ReplayReplay() string { return c.say(0x5fa42a94, 0) }

func (c *Catalogue) ReplaySoundMove(move string) string { return c.say(0x62a602cf, 0, move) }

func (c *Catalogue) ReplaySpeed(times int) string { return c.say(0x4f2a4c26, 0, c.Number(times)) }

func (c *Catalogue) ReplayTheEnd() string { return c.say(0xf8bafca8, 0) }

func (c *Catalogue) ReplayTheLiveGame() string { return c.say(0xb663192c, 0) }

func (c *Catalogue) ReplayTheRace() string { return c.say(0xbefc55a0, 0) }

func (c *Catalogue) ReplayTheResult() string { return c.say(0xd3407630, 0) }

func (c *Catalogue) ReplayTheStart() string { return c.say(0x0fa2dbf0, 0) }

func (c *Catalogue) ReplayTitle(players string) string { return c.say(0x6b3acabb, 0, players) }

func (c *Catalogue) ReplayTurns() string { return c.say(0xb39a89fd, 0) }

func (c *Catalogue) ReplayUndone(player string) Text { return c.text(0x7bd5152c, 0, player) }

func (c *Catalogue) ReplayUndoneChange() string { return c.say(0x1f490ed7, 0) }

func (c *Catalogue) ReportAName() string { return c.say(0xd4a28a5c, 0) }

func (c *Catalogue) ReportAbout(player string) Text { return c.text(0x5f96fbfe, 0, player) }

func (c *Catalogue) ReportAfterAsking() string { return c.say(0x35a615ce, 0) }

func (c *Catalogue) ReportNamesAreLocked(link string) Text { return c.text(0xcec125c1, 0, link) }

func (c *Catalogue) ReportNotInPublicPlay() string { return c.say(0x31b89c9b, 0) }

func (c *Catalogue) ReportSend() string { return c.say(0x10ed1e49, 0) }

func (c *Catalogue) ReportThanks() string { return c.say(0x6509385e, 0) }

func (c *Catalogue) ReportYouAreBanned(link string) Text { return c.text(0x83e8571f, 0, link) }

func (c *Catalogue) ReviewAccuracy() string { return c.say(0x57df5d1e, 0) }

func (c *Catalogue) ReviewAccuracyMeans() Text { return c.text(0xb4bc919f, 0) }

func (c *Catalogue) ReviewAccuracyWas(accuracy string) string { return c.say(0x71734495, 0, accuracy) }

func (c *Catalogue) ReviewAfterBusts(count int) string {
	return c.say(0x3f9dd41c, count, c.Number(count))
}

func (c *Catalogue) ReviewAllBest() string { return c.say(0xb8d33928, 0) }

func (c *Catalogue) ReviewAllLuckMeans() Text { return c.text(0xbd612349, 0) }

func (c *Catalogue) ReviewAnError() string { return c.say(0x0057e727, 0) }

func (c *Catalogue) ReviewAtTheEnd() string { return c.say(0x755b4cd0, 0) }

func (c *Catalogue) ReviewBackToTheTable() string { return c.say(0xeb97ef69, 0) }

func (c *Catalogue) ReviewBest() string { return c.say(0x8b0bf228, 0) }

func (c *Catalogue) ReviewBestMoves() string { return c.say(0x2c6d13a8, 0) }

func (c *Catalogue) ReviewBetter(advice string) Text { return c.text(0x74611325, 0, advice) }

func (c *Catalogue) ReviewBlunder() string { return c.say(0x06f36beb, 0) }

func (c *Catalogue) ReviewBlunders() string { return c.say(0x2cd00790, 0) }

func (c *Catalogue) ReviewByGrade() string { return c.say(0x282650c1, 0) }

func (c *Catalogue) ReviewChanceAtStart() string { return c.say(0x00e6c433, 0) }

func (c *Catalogue) ReviewChanceOfWinning(player string) Text { return c.text(0x5a8ae395, 0, player) }

func (c *Catalogue) ReviewChances() string { return c.say(0xdc3d3518, 0) }

func (c *Catalogue) ReviewCostEstimated(count int) string {
	return c.say(0xdf561902, count, c.Number(count))
}

func (c *Catalogue) ReviewCostExact(points string) string { return c.say(0x7a68513f, 0, points) }

func (c *Catalogue) ReviewCostInPoints(count int) string {
	return c.say(0x49700b27, count, c.Number(count))
}

func (c *Catalogue) ReviewErrors() string { return c.say(0xfc38cf42, 0) }

func (c *Catalogue) ReviewErrorsCost(count int, cost string) string {
	return c.say(0xdb6f0b07, count, c.Number(count), cost)
}

func (c *Catalogue) ReviewErrorsMean() Text { return c.text(0xb3b1704b, 0) }

func (c *Catalogue) ReviewEstimated() string { return c.say(0x8811408e, 0) }

func (c *Catalogue) ReviewEstimatedChance(player string) Text { return c.text(0x7f146782, 0, player) }

func (c *Catalogue) ReviewEstimatedChances() string { return c.say(0x18c73960, 0) }

func (c *Catalogue) ReviewEstimatedNote() string { return c.say(0xe9e407c5, 0) }

func (c *Catalogue) ReviewEveryone() string { return c.say(0xfe3a5789, 0) }

func (c *Catalogue) ReviewExactComing() string { return c.say(0x24c614eb, 0) }

func (c *Catalogue) ReviewExactReady() string { return c.say(0x7087610a, 0) }

func (c *Catalogue) ReviewExpectedAtStart() string { return c.say(0x36b03cad, 0) }

func (c *Catalogue) ReviewFine() string { return c.say(0x98afd0f5, 0) }

func (c *Catalogue) ReviewFirstTurn() string { return c.say(0x9feee64d, 0) }

func (c *Catalogue) ReviewForfeited() string { return c.say(0xfdcabcee, 0) }

func (c *Catalogue) ReviewGivenUp(player Person) Text {
	return c.text(player.pick(0x574522b3, 0x670f6d01), 0, player.Name)
}

func (c *Catalogue) ReviewHardDicePoorly(score int) string {
	return c.say(0x90e996da, 0, c.Number(score))
}

func (c *Catalogue) ReviewHardDiceWell(score int) string {
	return c.say(0x1c0ee4f9, 0, c.Number(score))
}

func (c *Catalogue) ReviewHowItAddsUp() string { return c.say(0x5c22f0a8, 0) }

func (c *Catalogue) ReviewInaccuracies() string { return c.say(0x14771cd8, 0) }

func (c *Catalogue) ReviewInaccuracy() string { return c.say(0xe4828d2e, 0) }

func (c *Catalogue) ReviewKindDicePoorly(score int) string {
	return c.say(0x3aef43ee, 0, c.Number(score))
}

func (c *Catalogue) ReviewKindDiceWell(score int) string {
	return c.say(0x337eb232, 0, c.Number(score))
}

func (c *Catalogue) ReviewLargerErrors() string { return c.say(0x40667cc1, 0) }

func (c *Catalogue) ReviewLeaderboardAndSharing() string { return c.say(0x9f7ac68f, 0) }

func (c *Catalogue) ReviewLookAgain() string { return c.say(0xcb963208, 0) }

func (c *Catalogue) ReviewLostByAbsence(player Person) Text {
	return c.text(player.pick(0xf5451099, 0xb7b7d161), 0, player.Name)
}

func (c *Catalogue) ReviewLostByBoth(player Person) Text {
	return c.text(player.pick(0xc7e02918, 0xd24fc70c), 0, player.Name)
}

func (c *Catalogue) ReviewLostByChanges(player Person) Text {
	return c.text(player.pick(0xa33f486d, 0x8bc44a24), 0, player.Name)
}

func (c *Catalogue) ReviewLostByChoices(player Person) Text {
	return c.text(player.pick(0x86d16669, 0xbd8cbcbc), 0, player.Name)
}

func (c *Catalogue) ReviewLostByLuck(player Person) Text {
	return c.text(player.pick(0xaa04ada1, 0x5d185e4d), 0, player.Name)
}

func (c *Catalogue) ReviewLostOnTime(player Person) Text {
	return c.text(player.pick(0x2caadbaf, 0xd9e48aee), 0, player.Name)
}

func (c *Catalogue) ReviewLuck() string { return c.say(0xb03839cf, 0) }

func (c *Catalogue) ReviewLuckAndSkill() string { return c.say(0x42a977ae, 0) }

func (c *Catalogue) ReviewLuckMeans() Text { return c.text(0xe669303c, 0) }

func (c *Catalogue) ReviewMistake() string { return c.say(0x0b09a248, 0) }

func (c *Catalogue) ReviewMistakes() string { return c.say(0x63020f0b, 0) }

func (c *Catalogue) ReviewMoreLikeIt(count int) string {
	return c.say(0x5da5d281, count, c.Number(count))
}

func (c *Catalogue) ReviewNoClearError() string { return c.say(0x86996256, 0) }

func (c *Catalogue) ReviewNoLesson() string { return c.say(0x6932c526, 0) }

func (c *Catalogue) ReviewNotClearErrors() string { return c.say(0x965f3d30, 0) }

func (c *Catalogue) ReviewNothingChosen() string { return c.say(0x0615cc71, 0) }

func (c *Catalogue) ReviewOnLastTurn(situation string) string { return c.say(0x0503cea2, 0, situation) }

func (c *Catalogue) ReviewOnOffer(count int, points int) string {
	return c.say(0x61d6ce5a, count, c.Number(count), c.Number(points))
}

func (c *Catalogue) ReviewOtherLessons() string { return c.say(0x714932e9, 0) }

func (c *Catalogue) ReviewOthersErrors() string { return c.say(0x25b0e9b7, 0) }

func (c *Catalogue) ReviewOthersForfeits() string { return c.say(0xe83d1884, 0) }

func (c *Catalogue) ReviewOthersThrows() string { return c.say(0xba1d43ef, 0) }

func (c *Catalogue) ReviewOwnLuck() string { return c.say(0xbe7b89c2, 0) }

func (c *Catalogue) ReviewPlayed(move string) string { return c.say(0xaca4536b, 0, move) }

func (c *Catalogue) ReviewPointsMean() Text { return c.text(0x3faffb92, 0) }

func (c *Catalogue) ReviewReview() string { return c.say(0xb92a1d99, 0) }

func (c *Catalogue) ReviewScoreToExpect() string { return c.say(0xbe3b7e85, 0) }

func (c *Catalogue) ReviewSituation(mine int, theirs int, turn int) string {
	return c.say(0x6257ef6d, 0, c.Number(mine), c.Number(theirs), c.Number(turn))
}

func (c *Catalogue) ReviewSituationAlone(mine int, turn int) string {
	return c.say(0x1ff236fb, 0, c.Number(mine), c.Number(turn))
}

func (c *Catalogue) ReviewSituationMany(mine int, theirs int, turn int) string {
	return c.say(0xff197dfd, 0, c.Number(mine), c.Number(theirs), c.Number(turn))
}

func (c *Catalogue) ReviewSmallerErrors() string { return c.say(0xee87e792, 0) }

func (c *Catalogue) ReviewTableChanges() string { return c.say(0x7f454d6e, 0) }

func (c *Catalogue) ReviewTheLesson() string { return c.say(0xb78fc0c7, 0) }

func (c *Catalogue) ReviewTitle(players string) string { return c.say(0xf8c68a14, 0, players) }

func (c *Catalogue) ReviewTryAgain() string { return c.say(0xfae2e606, 0) }

func (c *Catalogue) ReviewTurn(number int) string { return c.say(0x06269120, 0, c.Number(number)) }

func (c *Catalogue) ReviewTurnedByLuck() string { return c.say(0xaa8aa6ad, 0) }

func (c *Catalogue) ReviewTurnsToFollow(count int) string {
	return c.say(0x73c69a36, count, c.Number(count))
}

func (c *Catalogue) ReviewUsualDicePoorly(score int) string {
	return c.say(0xca2552a1, 0, c.Number(score))
}

func (c *Catalogue) ReviewUsualDiceWell(score int) string {
	return c.say(0x0b4e9c8a, 0, c.Number(score))
}

func (c *Catalogue) ReviewWhole() string { return c.say(0x17a9db30, 0) }

func (c *Catalogue) ReviewWhose() string { return c.say(0xdaf3d5ae, 0) }

func (c *Catalogue) ReviewWonByBoth(player Person) Text {
	return c.text(player.pick(0x15258c08, 0x83b59feb), 0, player.Name)
}

func (c *Catalogue) ReviewWonByDefault(player Person) Text {
	return c.text(player.pick(0x44192dbe, 0x0c89a167), 0, player.Name)
}

func (c *Catalogue) ReviewWonByLuck(player Person) Text {
	return c.text(player.pick(0x78c108b1, 0x0ce206aa), 0, player.Name)
}

func (c *Catalogue) ReviewWonBySkill(player Person) Text {
	return c.text(player.pick(0x3ab8b302, 0xac01142c), 0, player.Name)
}

func (c *Catalogue) ReviewWonDespiteErrors(player Person) Text {
	return c.text(player.pick(0x5adcf3f1, 0x046bef5e), 0, player.Name)
}

func (c *Catalogue) RuleSetsBack() string { return c.say(0xcf6a5258, 0) }

func (c *Catalogue) RuleSetsExample() string { return c.say(0xa6b0a908, 0) }

func (c *Catalogue) RuleSetsItsName() string { return c.say(0x94904c7b, 0) }

func (c *Catalogue) RuleSetsManage() string { return c.say(0xaf11bd78, 0) }

func (c *Catalogue) RuleSetsName() string { return c.say(0xfc87ed69, 0) }

func (c *Catalogue) RuleSetsNone() string { return c.say(0xdd3493a0, 0) }

func (c *Catalogue) RuleSetsOrReplace() string { return c.say(0x7735219a, 0) }

func (c *Catalogue) RuleSetsPlayed() string { return c.say(0xe7aed806, 0) }

func (c *Catalogue) RuleSetsRemove() string { return c.say(0xe3e30a02, 0) }

func (c *Catalogue) RuleSetsRename() string { return c.say(0x52fe437c, 0) }

func (c *Catalogue) RuleSetsReplace() string { return c.say(0xc4c116d2, 0) }

func (c *Catalogue) RuleSetsSaveThese() string { return c.say(0x09624aa4, 0) }

func (c *Catalogue) RuleSetsYours() string { return c.say(0x0a35dbe5, 0) }

func (c *Catalogue) RulebookAFullHouse() string { return c.say(0xc489529c, 0) }

func (c *Catalogue) RulebookAStraight() string { return c.say(0x702918eb, 0) }

func (c *Catalogue) RulebookAllAlikeWins(hand string) string { return c.say(0x34ab4ae3, 0, hand) }

func (c *Catalogue) RulebookAlone() string { return c.say(0xca21c798, 0) }

func (c *Catalogue) RulebookAtOnce(target int) string { return c.say(0x74049298, 0, c.Number(target)) }

func (c *Catalogue) RulebookEqualTurns(target int) string {
	return c.say(0x40c74ad3, 0, c.Number(target))
}

func (c *Catalogue) RulebookExact(target int) string { return c.say(0x355ad225, 0, c.Number(target)) }

func (c *Catalogue) RulebookExtraTurns() string { return c.say(0x384a2252, 0) }

func (c *Catalogue) RulebookFiveOfAKind() string { return c.say(0xa8957760, 0) }

func (c *Catalogue) RulebookFourAndAPair() string { return c.say(0x604372c8, 0) }

func (c *Catalogue) RulebookFourOfAKind() string { return c.say(0xf823ab05, 0) }

func (c *Catalogue) RulebookHand(hand string) string { return c.say(0x18716634, 0, hand) }

func (c *Catalogue) RulebookHostStarts() string { return c.say(0x73c6b0db, 0) }

func (c *Catalogue) RulebookLastRound(target int) string {
	return c.say(0x8e72ec81, 0, c.Number(target))
}

func (c *Catalogue) RulebookManyNone(numbers string) string { return c.say(0x4aae0879, 0, numbers) }

func (c *Catalogue) RulebookManyNoneOfFive(numbers string) string {
	return c.say(0x5c67512f, 0, numbers)
}

func (c *Catalogue) RulebookMinimum(points int) string { return c.say(0xa5c3a4ff, 0, c.Number(points)) }

func (c *Catalogue) RulebookNoScore(hand string, points int) string {
	return c.say(0xf660608a, 0, hand, c.Number(points))
}

func (c *Catalogue) RulebookNothingAtAll() string { return c.say(0x591c495a, 0) }

func (c *Catalogue) RulebookOnesWin(hand string) string { return c.say(0xaf70e8a8, 0, hand) }

func (c *Catalogue) RulebookOpening(points int) string { return c.say(0xb2686575, 0, c.Number(points)) }

func (c *Catalogue) RulebookOpeningOnce(points int) string {
	return c.say(0x83983de7, 0, c.Number(points))
}

func (c *Catalogue) RulebookPiggyback() string { return c.say(0x345f8b8e, 0) }

func (c *Catalogue) RulebookPiggybackOnceOpen() string { return c.say(0xfcd84277, 0) }

func (c *Catalogue) RulebookRollOff() string { return c.say(0xb070f048, 0) }

func (c *Catalogue) RulebookSingle(face string) string { return c.say(0xf1958ba8, 0, face) }

func (c *Catalogue) RulebookSixOfAKind() string { return c.say(0x86f0f6d2, 0) }

func (c *Catalogue) RulebookThreeBusts(points int) string {
	return c.say(0xdff82fd4, 0, c.Number(points))
}

func (c *Catalogue) RulebookThreeBustsAll() string { return c.say(0x265de3c4, 0) }

func (c *Catalogue) RulebookThreePairs() string { return c.say(0x5d48aade, 0) }

func (c *Catalogue) RulebookTie() string { return c.say(0x837c3a01, 0) }

func (c *Catalogue) RulebookTimesTriple(set string, times int) string {
	return c.say(0x511c859e, 0, set, c.Number(times))
}

func (c *Catalogue) RulebookTriple(face int) string { return c.say(0x7f1e90cf, 0, c.Number(face)) }

func (c *Catalogue) RulebookTriplePlus(points int, set string) string {
	return c.say(0xa5cde507, 0, c.Number(points), set)
}

func (c *Catalogue) RulebookTurns(count int) string { return c.say(0xaf1a420d, count, c.Number(count)) }

func (c *Catalogue) RulebookTwoTriples() string { return c.say(0x3ee998ce, 0) }

func (c *Catalogue) RulebookTwosWipe() string { return c.say(0x0a28b755, 0) }

func (c *Catalogue) RulesAbout() string { return c.say(0x6c05b363, 0) }

func (c *Catalogue) RulesAboutOtherNames() string { return c.say(0x01e1139e, 0) }

func (c *Catalogue) RulesAboutResultPoints() string { return c.say(0x447d88b0, 0) }

func (c *Catalogue) RulesBackToTheGame() string { return c.say(0x8c0b5ece, 0) }

func (c *Catalogue) RulesDice(count int) string { return c.say(0x86c5bebd, count, c.Number(count)) }

func (c *Catalogue) RulesHowToPlay() string { return c.say(0xd3e7a314, 0) }

func (c *Catalogue) RulesItsRules(rules string) Text { return c.text(0xb2137cfe, 0, rules) }

func (c *Catalogue) RulesLessonBank(points int) string { return c.say(0xaf451c1b, 0, c.Number(points)) }

func (c *Catalogue) RulesLessonBust() string { return c.say(0xc60e765e, 0) }

func (c *Catalogue) RulesLessonBustAndWorse() string { return c.say(0x7fe62c78, 0) }

func (c *Catalogue) RulesLessonHotDice(hand string) string { return c.say(0xcf5e35c9, 0, hand) }

func (c *Catalogue) RulesLessonKeep(points int) string { return c.say(0xbcd5eb6a, 0, c.Number(points)) }

func (c *Catalogue) RulesLessonKeepAll(points int) string {
	return c.say(0xb9c78efc, 0, c.Number(points))
}

func (c *Catalogue) RulesLessonProve(points int) string {
	return c.say(0xc332cc12, 0, c.Number(points))
}

func (c *Catalogue) RulesLessonRoll() string { return c.say(0x599091af, 0) }

func (c *Catalogue) RulesNotItsRules(link string) Text { return c.text(0x50d60647, 0, link) }

func (c *Catalogue) RulesOfPreset(preset string) string { return c.say(0xd877f158, 0, preset) }

func (c *Catalogue) RulesOfPresetTo(preset string, target int) string {
	return c.say(0xaf963b17, 0, preset, c.Number(target))
}

func (c *Catalogue) RulesOfTheHouse() string { return c.say(0x8aa92a75, 0) }

func (c *Catalogue) RulesOneVersion() string { return c.say(0x9153abe8, 0) }

func (c *Catalogue) RulesOtherNames() string { return c.say(0xd4d3dbeb, 0) }

func (c *Catalogue) RulesPrint() string { return c.say(0xcc27ede6, 0) }

func (c *Catalogue) RulesResultPoints() string { return c.say(0x838a9ab3, 0) }

func (c *Catalogue) RulesRisks() string { return c.say(0xc35d2958, 0) }

func (c *Catalogue) RulesRisksNearTheTarget() string { return c.say(0x2a6acf65, 0) }

func (c *Catalogue) RulesRuleSets() string { return c.say(0x2469c4d6, 0) }

func (c *Catalogue) RulesSetUpATable() string { return c.say(0x66f3349c, 0) }

func (c *Catalogue) RulesSheetTitle(rules string) string { return c.say(0x06370fc7, 0, rules) }

func (c *Catalogue) RulesShouldIRoll() string { return c.say(0x14d5e12f, 0) }

func (c *Catalogue) RulesStepBank() string { return c.say(0x75d6fc5b, 0) }

func (c *Catalogue) RulesStepBust() string { return c.say(0x1c9d961e, 0) }

func (c *Catalogue) RulesStepHotDice(hand string) string { return c.say(0xc1c25f47, 0, hand) }

func (c *Catalogue) RulesStepKeep() string { return c.say(0x66460b2a, 0) }

func (c *Catalogue) RulesStepKeepAll() string { return c.say(0xb75be472, 0) }

func (c *Catalogue) RulesStepRoll(hand string) string { return c.say(0x830371ef, 0, hand) }

func (c *Catalogue) RulesTryItAgainstEasy() string { return c.say(0x92aee3ed, 0) }

func (c *Catalogue) RulesTryItAlone() string { return c.say(0x5790abe6, 0) }

func (c *Catalogue) RulesWhatScores() string { return c.say(0x30f7d233, 0) }

func (c *Catalogue) ScoresBustsRunning(count int) string {
	return c.say(0xe9dfaef0, count, c.Number(count))
}

func (c *Catalogue) ScoresOut() string { return c.say(0x092bf0e9, 0) }

func (c *Catalogue) ScoresRoughlyToWin(chance string) string { return c.say(0xccd39317, 0, chance) }

func (c *Catalogue) ScoresScores() string { return c.say(0x7b2d59cf, 0) }

func (c *Catalogue) ScoresSittingOut() string { return c.say(0x9edb8340, 0) }

func (c *Catalogue) ScoresToWin(chance string) string { return c.say(0x9a8b9de9, 0, chance) }

func (c *Catalogue) ScoresYou() string { return c.say(0xd6aae566, 0) }

func (c *Catalogue) SetAlike(face int, number string) string {
	return c.say(0xbbd8144d, 0, c.Number(face), number)
}

func (c *Catalogue) SetFourAndPair() string { return c.say(0xd50436bb, 0) }

func (c *Catalogue) SetFullHouse() string { return c.say(0x567f8d24, 0) }

func (c *Catalogue) SetNoScore() string { return c.say(0x0def2729, 0) }

func (c *Catalogue) SetRun(from int, to int) string {
	return c.say(0xfb5d68f1, 0, c.Number(from), c.Number(to))
}

func (c *Catalogue) SetSingle(face int) string { return c.say(0x24fdc917, 0, c.Number(face)) }

func (c *Catalogue) SetStraight() string { return c.say(0x95a97218, 0) }

func (c *Catalogue) SetTheFace(count int, face int) string {
	return c.say(0xea7a2ca2, count, c.Number(count), c.Number(face))
}

func (c *Catalogue) SetThreePairs() string { return c.say(0x44490e6f, 0) }

func (c *Catalogue) SetTwoTriples() string { return c.say(0x27e83c7f, 0) }

func (c *Catalogue) SetupAFriendByLink() string { return c.say(0x5d068a19, 0) }

func (c *Catalogue) SetupAFriendHere() string { return c.say(0x6ded1b32, 0) }

func (c *Catalogue) SetupANewGame() string { return c.say(0xee3edaeb, 0) }

func (c *Catalogue) SetupAboutBoxed(opening int) string {
	return c.say(0x5a1ce043, 0, c.Number(opening))
}

func (c *Catalogue) SetupAboutCinqMille(target int) string {
	return c.say(0x13979690, 0, c.Number(target))
}

func (c *Catalogue) SetupAboutClassic(straight int, target int) string {
	return c.say(0x7b0b670e, 0, c.Number(straight), c.Number(target))
}

func (c *Catalogue) SetupAboutDays() string { return c.say(0xd46fde7a, 0) }

func (c *Catalogue) SetupAboutDiezMil() string { return c.say(0xa8bbb297, 0) }

func (c *Catalogue) SetupAboutLive() string { return c.say(0x6c840eb3, 0) }

func (c *Catalogue) SetupAboutNoClock() string { return c.say(0x172bb455, 0) }

func (c *Catalogue) SetupAboutOverDays() string { return c.say(0xfafeb54f, 0) }

func (c *Catalogue) SetupAboutOwn() string { return c.say(0x489a37c7, 0) }

func (c *Catalogue) SetupAboutQuick(target int) string { return c.say(0x99f9c9ba, 0, c.Number(target)) }

func (c *Catalogue) SetupAboutStandard(target int) string {
	return c.say(0x5fe0c193, 0, c.Number(target))
}

func (c *Catalogue) SetupAboutTavern(target int) string {
	return c.say(0x017f321b, 0, c.Number(target))
}

func (c *Catalogue) SetupAboutTenTurns() string { return c.say(0xda3daa69, 0) }

func (c *Catalogue) SetupAboutWild() string { return c.say(0x2cb61460, 0) }

func (c *Catalogue) SetupAboutZehntausend() string { return c.say(0x8af07cc0, 0) }

func (c *Catalogue) SetupAboutZilch(minimum int, penalty int) string {
	return c.say(0x6b2483dd, 0, c.Number(minimum), c.Number(penalty))
}

func (c *Catalogue) SetupAddAComputer() string { return c.say(0x994c579e, 0) }

func (c *Catalogue) SetupAddAPlayer() string { return c.say(0x98df5f91, 0) }

func (c *Catalogue) SetupChangeTheRules() string { return c.say(0x7df93e2e, 0) }

func (c *Catalogue) SetupChangeWho() string { return c.say(0x236d51f0, 0) }

func (c *Catalogue) SetupChanges(count int) string { return c.say(0x4733f68f, count, c.Number(count)) }

func (c *Catalogue) SetupClock() string { return c.say(0xdbe1bae5, 0) }

func (c *Catalogue) SetupCoach() string { return c.say(0x5ac369bb, 0) }

func (c *Catalogue) SetupCoachAloneHint() string { return c.say(0x35fd1c1d, 0) }

func (c *Catalogue) SetupCoachHint() string { return c.say(0x9b676f03, 0) }

func (c *Catalogue) SetupComputer(level string) string { return c.say(0x87906648, 0, level) }

func (c *Catalogue) SetupDice() string { return c.say(0x8bd3530c, 0) }

func (c *Catalogue) SetupFirstMove(minutes int) string {
	return c.say(0x34528100, 0, c.Number(minutes))
}

func (c *Catalogue) SetupHowLong() string { return c.say(0x886d8a92, 0) }

func (c *Catalogue) SetupHowMany() string { return c.say(0xc040fd9e, 0) }

func (c *Catalogue) SetupInFull() string { return c.say(0xadd7a576, 0) }

func (c *Catalogue) SetupLess() string { return c.say(0xf96b2587, 0) }

func (c *Catalogue) SetupListed() string { return c.say(0xecf5f078, 0) }

func (c *Catalogue) SetupListedHint() string { return c.say(0x67e3c33a, 0) }

func (c *Catalogue) SetupLive() string { return c.say(0x79d29df7, 0) }

func (c *Catalogue) SetupMe() string { return c.say(0x8b95417b, 0) }

func (c *Catalogue) SetupMinutes(minutes int) string { return c.say(0xc7780411, 0, c.Number(minutes)) }

func (c *Catalogue) SetupMore() string { return c.say(0xa18f4324, 0) }

func (c *Catalogue) SetupMorePresets() string { return c.say(0x0dc33371, 0) }

func (c *Catalogue) SetupMorePresetsNote() string { return c.say(0x92f3426b, 0) }

func (c *Catalogue) SetupNameForSeat(number string) string { return c.say(0x7dcdd3bf, 0, number) }

func (c *Catalogue) SetupNoClock() string { return c.say(0x7d3463af, 0) }

func (c *Catalogue) SetupNobody() string { return c.say(0xacb68520, 0) }

func (c *Catalogue) SetupOverDays() string { return c.say(0xa7fcb19a, 0) }

func (c *Catalogue) SetupQuickGame() string { return c.say(0xc34eadfd, 0) }

func (c *Catalogue) SetupRealDice() string { return c.say(0x8f3e7bbe, 0) }

func (c *Catalogue) SetupRules() string { return c.say(0xec009d4b, 0) }

func (c *Catalogue) SetupScorepad() string { return c.say(0xcc2b406a, 0) }

func (c *Catalogue) SetupSeat(number string) string { return c.say(0x1781873e, 0, number) }

func (c *Catalogue) SetupSeconds(seconds int) string { return c.say(0x48c54754, 0, c.Number(seconds)) }

func (c *Catalogue) SetupServerDice() string { return c.say(0x55c80006, 0) }

func (c *Catalogue) SetupStartTheGame() string { return c.say(0x09573bad, 0) }

func (c *Catalogue) SetupTheOthers() string { return c.say(0x0be046b0, 0) }

func (c *Catalogue) SetupTheirName() string { return c.say(0xd2e69547, 0) }

func (c *Catalogue) SetupWhoPlays() string { return c.say(0x40b2ab76, 0) }

func (c *Catalogue) SetupWhoToPlay() string { return c.say(0x2a3f9ebe, 0) }

func (c *Catalogue) SetupYourOwn() string { return c.say(0x4ca7b76a, 0) }

func (c *Catalogue) SheetCalledOff() string { return c.say(0xb6243eb9, 0) }

func (c *Catalogue) SheetClock(seconds int) string { return c.say(0x1d50725f, 0, c.Number(seconds)) }

func (c *Catalogue) SheetClockButFirst(minutes int, seconds int) string {
	return c.say(0x4979ec6b, 0, c.Number(minutes), c.Number(seconds))
}

func (c *Catalogue) SheetClose() string { return c.say(0xb02a4d09, 0) }

func (c *Catalogue) SheetDays(count int) string { return c.say(0x7c284504, count, c.Number(count)) }

func (c *Catalogue) SheetMore() string { return c.say(0x1c9e4b1e, 0) }

func (c *Catalogue) SheetRules() string { return c.say(0x2ab155f1, 0) }

func (c *Catalogue) SheetScorepad() string { return c.say(0xbba7e536, 0) }

func (c *Catalogue) SheetScorepadTurns() string { return c.say(0x520e4be3, 0) }

func (c *Catalogue) SheetSummary() string { return c.say(0x22aee2d0, 0) }

func (c *Catalogue) SiteAboutApp() string { return c.say(0xcf5cee04, 0) }

func (c *Catalogue) SiteBackToTheStart() string { return c.say(0xc2abfd2a, 0) }

func (c *Catalogue) SiteChart(subject string) string { return c.say(0xe172244b, 0, subject) }

func (c *Catalogue) SiteClubs() string { return c.say(0xa1993f42, 0) }

func (c *Catalogue) SiteDaily() string { return c.say(0x8ab9a50b, 0) }

func (c *Catalogue) SiteGoBack() string { return c.say(0x4748256e, 0) }

func (c *Catalogue) SiteHomeTitle(site string) string { return c.say(0x3f69830d, 0, site) }

func (c *Catalogue) SiteLearn() string { return c.say(0x6c2a923d, 0) }

func (c *Catalogue) SiteMain() string { return c.say(0x4000b9e2, 0) }

func (c *Catalogue) SiteMe() string { return c.say(0xb0e5e1b3, 0) }

func (c *Catalogue) SiteName() string { return c.say(0xa10b0a80, 0) }

func (c *Catalogue) SitePlay() string { return c.say(0xa1a1aa3c, 0) }

func (c *Catalogue) SiteReconnecting() string { return c.say(0x94754939, 0) }

func (c *Catalogue) SiteSkipToTheContent() string { return c.say(0xad4dbaaa, 0) }

func (c *Catalogue) SiteSummary() string { return c.say(0x557615a6, 0) }

func (c *Catalogue) SiteTitle(page string, site string) string {
	return c.say(0x2f12760a, 0, page, site)
}

func (c *Catalogue) SolvingQueueFull() string { return c.say(0xb34cc15c, 0) }

func (c *Catalogue) SolvingQueued() string { return c.say(0x54dde116, 0) }

func (c *Catalogue) SolvingUnderWay(done string) string { return c.say(0x701ac687, 0, done) }

func (c *Catalogue) SpeechHotDice() string { return c.say(0x1ccf3229, 0) }

func (c *Catalogue) SpeechPenalty(points int) string { return c.say(0x6f2a0eb2, 0, c.Number(points)) }

func (c *Catalogue) SpeechScore(score int) string { return c.say(0xd839cd97, 0, c.Number(score)) }

func (c *Catalogue) SpeechSoFar(points int) string { return c.say(0x48221bbf, 0, c.Number(points)) }

func (c *Catalogue) SpeechThrew(faces string, player Person) Text {
	return c.text(player.pick(0x5fdc537b, 0x2f9d10ee), 0, faces, player.Name)
}

func (c *Catalogue) StoryAbandoned() string { return c.say(0xdf3a3172, 0) }

func (c *Catalogue) StoryAdded(player string) Text { return c.text(0xd781ee2c, 0, player) }

func (c *Catalogue) StoryAddedOn(player string, score int) Text {
	return c.text(0xbbdb592f, 0, player, c.Number(score))
}

func (c *Catalogue) StoryBanked(player Person, points int) Text {
	return c.text(player.pick(0x989ea630, 0x17c8047d), 0, player.Name, c.Number(points))
}

func (c *Catalogue) StoryBusted(player Person, points int) Text {
	return c.text(player.pick(0xb8f7fc7d, 0x90ccdfdd), 0, player.Name, c.Number(points))
}

func (c *Catalogue) StoryCalled(player Person) Text {
	return c.text(player.pick(0xfc84ab9b, 0x7f8856b0), 0, player.Name)
}

func (c *Catalogue) StoryCancelled() string { return c.say(0x19c42f10, 0) }

func (c *Catalogue) StoryDayClosed() string { return c.say(0xbb4ed09a, 0) }

func (c *Catalogue) StoryEarns(count int, player Person) Text {
	return c.text(player.pick(0x6d533b10, 0xf1b22f70), count, c.Number(count), player.Name)
}

func (c *Catalogue) StoryEveryoneElseLeft() string { return c.say(0x90259bb6, 0) }

func (c *Catalogue) StoryEveryoneElseResigned() string { return c.say(0xe4502ad9, 0) }

func (c *Catalogue) StoryEveryoneElseTimedOut() string { return c.say(0x4f6e680d, 0) }

func (c *Catalogue) StoryGameOver() string { return c.say(0xbfd81ba2, 0) }

func (c *Catalogue) StoryGotThereFirst(player Person, target int) Text {
	return c.text(player.pick(0x7673ec1d, 0x94ff3956), 0, player.Name, c.Number(target))
}

func (c *Catalogue) StoryHighest(player Person, target int) Text {
	return c.text(player.pick(0xf12e6088, 0x8a87ffbe), 0, player.Name, c.Number(target))
}

func (c *Catalogue) StoryLanded(player Person, target int) Text {
	return c.text(player.pick(0xa9c8807d, 0xff494427), 0, player.Name, c.Number(target))
}

func (c *Catalogue) StoryLastRound() string { return c.say(0xbff2aa8c, 0) }

func (c *Catalogue) StoryLastTimeOut() string { return c.say(0x4c5eba6b, 0) }

func (c *Catalogue) StoryLastTurn(needed int, player Person, score int) Text {
	return c.text(player.pick(0x563a05cc, 0xb6f1d801), 0, c.Number(needed), player.Name, c.Number(score))
}

func (c *Catalogue) StoryNeedsExactly(player Person, points int) Text {
	return c.text(player.pick(0xa0343539, 0xe97fa1a3), 0, player.Name, c.Number(points))
}

func (c *Catalogue) StoryNeverBegan() string { return c.say(0xf8cfe162, 0) }

func (c *Catalogue) StoryNoResult() string { return c.say(0xec67d1b6, 0) }

func (c *Catalogue) StoryNoScore(points int) string { return c.say(0x30e3e288, 0, c.Number(points)) }

func (c *Catalogue) StoryOffer(count int, player Person, points int) Text {
	return c.text(player.pick(0x35e8f9f9, 0xaa6fcd59), count, c.Number(count), player.Name, c.Number(points))
}

func (c *Catalogue) StoryOnlyComputersWereLeft() string { return c.say(0x011a26da, 0) }

func (c *Catalogue) StoryOpening(points int) string { return c.say(0x3d33d54f, 0, c.Number(points)) }

func (c *Catalogue) StoryPassed(player Person) Text {
	return c.text(player.pick(0x66c6782a, 0x871ca3fb), 0, player.Name)
}

func (c *Catalogue) StoryPenalised(player Person) Text {
	return c.text(player.pick(0x68bf885b, 0xf81ef86a), 0, player.Name)
}

func (c *Catalogue) StoryReordered() string { return c.say(0x1e184512, 0) }

func (c *Catalogue) StoryReorderedLater() string { return c.say(0x3b23db76, 0) }

func (c *Catalogue) StoryResigned(player Person) Text {
	return c.text(player.pick(0x199d9aac, 0x7cbda6e0), 0, player.Name)
}

func (c *Catalogue) StoryReturned(player string) Text { return c.text(0xc64f773a, 0, player) }

func (c *Catalogue) StorySitsOut(player string) Text { return c.text(0x46eaf791, 0, player) }

func (c *Catalogue) StoryStarts(player Person) Text {
	return c.text(player.pick(0x638a4182, 0x08dfb888), 0, player.Name)
}

func (c *Catalogue) StoryThirdBust(player Person, points int) Text {
	return c.text(player.pick(0xeede7d6c, 0x5ed0f5ba), 0, player.Name, c.Number(points))
}

func (c *Catalogue) StoryThrewAllAlike(player Person, set string) Text {
	return c.text(player.pick(0xd7f4a2cd, 0x1dbcbdf7), 0, player.Name, set)
}

func (c *Catalogue) StoryThrewNothing(player Person) Text {
	return c.text(player.pick(0x3a3289b9, 0x8ee2cd30), 0, player.Name)
}

func (c *Catalogue) StoryThrewTooMuch(player Person) Text {
	return c.text(player.pick(0x4ffa9aa9, 0xe3d75f73), 0, player.Name)
}

func (c *Catalogue) StoryTie() string { return c.say(0x52193b14, 0) }

func (c *Catalogue) StoryTimedOut(player Person) Text {
	return c.text(player.pick(0x6ffc200e, 0x96968247), 0, player.Name)
}

func (c *Catalogue) StoryTimedOutAgain(player Person) Text {
	return c.text(player.pick(0x6d69dc16, 0x5ddd68f0), 0, player.Name)
}

func (c *Catalogue) StoryTimedOutAndLost(player Person, points int) Text {
	return c.text(player.pick(0xafc51792, 0xd5c46044), 0, player.Name, c.Number(points))
}

func (c *Catalogue) StoryTookOver(count int, player Person, points int) Text {
	return c.text(player.pick(0x928a077d, 0x68778d81), count, c.Number(count), player.Name, c.Number(points))
}

func (c *Catalogue) StoryTurn(player Person) Text {
	return c.text(player.pick(0x723fb016, 0x7df9ad93), 0, player.Name)
}

func (c *Catalogue) StoryUnproved() string { return c.say(0x577ac955, 0) }

func (c *Catalogue) StoryWins(player Person) Text {
	return c.text(player.pick(0xf0c77468, 0xbf6ccd19), 0, player.Name)
}

func (c *Catalogue) StoryWinsRollOff(player Person) Text {
	return c.text(player.pick(0x6f87faea, 0x835e44f3), 0, player.Name)
}

func (c *Catalogue) StoryWinsTiedRollOff(player Person) Text {
	return c.text(player.pick(0xa42ce327, 0x55cb94cd), 0, player.Name)
}

func (c *Catalogue) StoryWiped(player Person) Text {
	return c.text(player.pick(0xd1645f7f, 0x8ff9f44a), 0, player.Name)
}

func (c *Catalogue) StrategyAbout() string { return c.say(0x602bc333, 0) }

func (c *Catalogue) StrategyAboutAlone(score int) string {
	return c.say(0x0f2a5633, 0, c.Number(score))
}

func (c *Catalogue) StrategyAboutBanking() string { return c.say(0x91c01753, 0) }

func (c *Catalogue) StrategyAboutBusts(score int) string {
	return c.say(0x345e2168, 0, c.Number(score))
}

func (c *Catalogue) StrategyAboutEstimated() string { return c.say(0x66d3a067, 0) }

func (c *Catalogue) StrategyAboutFinishing() string { return c.say(0xbd50acfa, 0) }

func (c *Catalogue) StrategyAboutKeeping(score int) string {
	return c.say(0x6f01f119, 0, c.Number(score))
}

func (c *Catalogue) StrategyAboutLastOfSecond() string { return c.say(0x753536c4, 0) }

func (c *Catalogue) StrategyAboutLastOfStarter() string { return c.say(0xe8e6d6f9, 0) }

func (c *Catalogue) StrategyAboutOpening(points int) string {
	return c.say(0x7893668e, 0, c.Number(points))
}

func (c *Catalogue) StrategyAboutPassing() string { return c.say(0x6c5cb6f7, 0) }

func (c *Catalogue) StrategyAboutReopened(score int) string {
	return c.say(0x465637a1, 0, c.Number(score))
}

func (c *Catalogue) StrategyAboutTakingOver(score int) string {
	return c.say(0x05d712c7, 0, c.Number(score))
}

func (c *Catalogue) StrategyAboutTurns(points int) string {
	return c.say(0x6a11d3a6, 0, c.Number(points))
}

func (c *Catalogue) StrategyAfter(points int) string { return c.say(0x5c9baf91, 0, c.Number(points)) }

func (c *Catalogue) StrategyAfterTwoBusts() string { return c.say(0xc87982bd, 0) }

func (c *Catalogue) StrategyAhead() string { return c.say(0x311861b0, 0) }

func (c *Catalogue) StrategyAlone() string { return c.say(0x43725f68, 0) }

func (c *Catalogue) StrategyAsk() string { return c.say(0x1873ded3, 0) }

func (c *Catalogue) StrategyAtOnce(target int) string { return c.say(0x9e6ce100, 0, c.Number(target)) }

func (c *Catalogue) StrategyBehind() string { return c.say(0x2b1f36d1, 0) }

func (c *Catalogue) StrategyBusts() string { return c.say(0x78062833, 0) }

func (c *Catalogue) StrategyClose() string { return c.say(0xc6de6014, 0) }

func (c *Catalogue) StrategyDiceLeft() string { return c.say(0x55482bec, 0) }

func (c *Catalogue) StrategyExact(target int) string { return c.say(0xbc094ad5, 0, c.Number(target)) }

func (c *Catalogue) StrategyFarAhead() string { return c.say(0x0f96bc7d, 0) }

func (c *Catalogue) StrategyFirstThrow() string { return c.say(0x9c2feb69, 0) }

func (c *Catalogue) StrategyHeading() string { return c.say(0x5481fdef, 0) }

func (c *Catalogue) StrategyLastTurn() string { return c.say(0xc8662d9e, 0) }

func (c *Catalogue) StrategyLevel() string { return c.say(0x4f352dc3, 0) }

func (c *Catalogue) StrategyNearlyHome() string { return c.say(0x83939df6, 0) }

func (c *Catalogue) StrategyNeeding(points int) string { return c.say(0xc2d16e15, 0, c.Number(points)) }

func (c *Catalogue) StrategyNoBusts() string { return c.say(0x971eed3d, 0) }

func (c *Catalogue) StrategyOneBust() string { return c.say(0x19f5ae1b, 0) }

func (c *Catalogue) StrategyOnlySecond(target int) string {
	return c.say(0x4e729a1a, 0, c.Number(target))
}

func (c *Catalogue) StrategyScores(mine int, theirs int) string {
	return c.say(0x81563a6b, 0, c.Number(mine), c.Number(theirs))
}

func (c *Catalogue) StrategySecond() string { return c.say(0x30191c5c, 0) }

func (c *Catalogue) StrategyShow() string { return c.say(0x8daeed23, 0) }

func (c *Catalogue) StrategyStarter() string { return c.say(0x1677e1a5, 0) }

func (c *Catalogue) StrategyTakingOver() string { return c.say(0x19b7db6b, 0) }

func (c *Catalogue) StrategyTitle(rules string) string { return c.say(0xfee999bb, 0, rules) }

func (c *Catalogue) StrategyTurnsLeft(count int) string {
	return c.say(0x629a6f09, count, c.Number(count))
}

func (c *Catalogue) StrategyTwoBusts() string { return c.say(0x78635aab, 0) }

func (c *Catalogue) StrategyUnopened() string { return c.say(0x9a0fc9d0, 0) }

func (c *Catalogue) StrategyWhatToKeep() string { return c.say(0x03fa296f, 0) }

func (c *Catalogue) StrategyWhenToBank() string { return c.say(0x206fb68b, 0) }

func (c *Catalogue) SummaryAlone() string { return c.say(0xba4e4fc2, 0) }

func (c *Catalogue) SummaryChanged(count int, preset string) string {
	return c.say(0xbc9942ef, count, c.Number(count), preset)
}

func (c *Catalogue) SummaryForClub(club string) Text { return c.text(0x0699d773, 0, club) }

func (c *Catalogue) SummaryMore(count int) string { return c.say(0xb13d03c2, count, c.Number(count)) }

func (c *Catalogue) SummaryOff() string { return c.say(0xf11c2d22, 0) }

func (c *Catalogue) SummaryOutdated() string { return c.say(0xc14de875, 0) }

func (c *Catalogue) SummaryPlayers(count int) string {
	return c.say(0x39243cb3, count, c.Number(count))
}

func (c *Catalogue) SummaryPlus(amount string) string { return c.say(0xaa9d114f, 0, amount) }

func (c *Catalogue) SummaryRefused() string { return c.say(0xefb9c169, 0) }

func (c *Catalogue) SummaryRule(label string, value string) string {
	return c.say(0x7cb75d72, 0, label, value)
}

func (c *Catalogue) SummaryTimes(amount string) string { return c.say(0x31341ff6, 0, amount) }

func (c *Catalogue) SummaryTo(rules string, target int) string {
	return c.say(0x174f63af, 0, rules, c.Number(target))
}

func (c *Catalogue) SummaryToExactly(rules string, target int) string {
	return c.say(0x0c8ea931, 0, rules, c.Number(target))
}

func (c *Catalogue) SummaryTurns(count int, rules string) string {
	return c.say(0xdf75ca57, count, c.Number(count), rules)
}

func (c *Catalogue) SummaryUpdate() string { return c.say(0x28d94eab, 0) }

func (c *Catalogue) SummaryUpdating() string { return c.say(0xbcfc7825, 0) }

func (c *Catalogue) TableBegunByMistake(link string) Text { return c.text(0x22b76a63, 0, link) }

func (c *Catalogue) TableConfirmResign() string { return c.say(0x74336f42, 0) }

func (c *Catalogue) TableEmptyLog() string { return c.say(0x4fd25712, 0) }

func (c *Catalogue) TableInvitation() string { return c.say(0x935fb4fc, 0) }

func (c *Catalogue) TableInvited() string { return c.say(0xe2643faa, 0) }

func (c *Catalogue) TableKeepPlaying() string { return c.say(0xd4e901c7, 0) }

func (c *Catalogue) TableResign() string { return c.say(0x0c0d65ea, 0) }

func (c *Catalogue) TableResigns(player Person) Text {
	return c.text(player.pick(0x5bddc908, 0xb8e5d7e2), 0, player.Name)
}

func (c *Catalogue) TableTurns() string { return c.say(0x3f142831, 0) }

func (c *Catalogue) TableWaitingForPlayers() string { return c.say(0xa4399d4a, 0) }

func (c *Catalogue) TableWhoGivesUp() string { return c.say(0xca1810f5, 0) }

func (c *Catalogue) ThumbAlwaysRoll(count int) string {
	return c.say(0x96a40a0f, count, c.Number(count))
}

func (c *Catalogue) ThumbBank(count int, points int) string {
	return c.say(0x37ab83ab, count, c.Number(count), c.Number(points))
}

func (c *Catalogue) ThumbBankAhead(count int, points int) string {
	return c.say(0x502c2a82, count, c.Number(count), c.Number(points))
}

func (c *Catalogue) ThumbBankBehind(count int, points int) string {
	return c.say(0xe3a9531a, count, c.Number(count), c.Number(points))
}

func (c *Catalogue) ThumbBankLess() string { return c.say(0x33a24123, 0) }

func (c *Catalogue) ThumbBiggerLead() string { return c.say(0xeec69aa6, 0) }

func (c *Catalogue) ThumbChase(count int, points int) string {
	return c.say(0x67c612e7, count, c.Number(count), c.Number(points))
}

func (c *Catalogue) ThumbGoForHotDice() string { return c.say(0xa97db283, 0) }

func (c *Catalogue) ThumbKeepFewer() string { return c.say(0x063687a0, 0) }

func (c *Catalogue) ThumbKeepMore() string { return c.say(0x28b93983, 0) }

func (c *Catalogue) ThumbLastTurn() string { return c.say(0xfc7f5669, 0) }

func (c *Catalogue) ThumbRollInstead() string { return c.say(0xf707f7a7, 0) }

func (c *Catalogue) ThumbRollOn(count int, points int) string {
	return c.say(0xee8a1e91, count, c.Number(count), c.Number(points))
}

func (c *Catalogue) ThumbStartAfresh() string { return c.say(0x1259cd7f, 0) }

func (c *Catalogue) ThumbTakeOver() string { return c.say(0xe3000389, 0) }

func (c *Catalogue) ThumbThirdBust(count int, points int) string {
	return c.say(0x48c86f58, count, c.Number(count), c.Number(points))
}

func (c *Catalogue) TipBankOrRoll() string { return c.say(0x36dc46f6, 0) }

func (c *Catalogue) TipBanked(target int) string { return c.say(0xf37ac7c4, 0, c.Number(target)) }

func (c *Catalogue) TipBankedTurns() string { return c.say(0x1be232a9, 0) }

func (c *Catalogue) TipBankedUnlessWiped(target int) string {
	return c.say(0x55812d13, 0, c.Number(target))
}

func (c *Catalogue) TipBust() string { return c.say(0xb6aadfb2, 0) }

func (c *Catalogue) TipCannotBank() string { return c.say(0x3a75844c, 0) }

func (c *Catalogue) TipFirstKeep() string { return c.say(0x84362f43, 0) }

func (c *Catalogue) TipFirstRoll() string { return c.say(0x61735586, 0) }

func (c *Catalogue) TipHotDice(hand string) string { return c.say(0x1f30a577, 0, hand) }

func (c *Catalogue) TipKeepAll() string { return c.say(0x69a91e42, 0) }

func (c *Catalogue) TipKeepSome() string { return c.say(0x962ce3f4, 0) }

func (c *Catalogue) TipMustBank() string { return c.say(0x28bc2383, 0) }

func (c *Catalogue) TipOnlyKeep() string { return c.say(0x19032ef0, 0) }

func (c *Catalogue) TipOvershot() string { return c.say(0x1c612517, 0) }

func (c *Catalogue) TipSomeCannotBank() string { return c.say(0x132f9c91, 0) }

func (c *Catalogue) TipThreeBusts(target int) string { return c.say(0xb7b47fc4, 0, c.Number(target)) }

func (c *Catalogue) TipThreeBustsTurns() string { return c.say(0xda54cd55, 0) }

func (c *Catalogue) TipUnlessWipedTurns() string { return c.say(0xb114a743, 0) }

func (c *Catalogue) TipWiped() string { return c.say(0x5e545f2f, 0) }

func (c *Catalogue) TournamentAbout() string { return c.say(0xb4dc6c9e, 0) }

func (c *Catalogue) TournamentAboutAway() string { return c.say(0xe086a4e8, 0) }

func (c *Catalogue) TournamentAboutClaim(listed string, own string) Text {
	return c.text(0xf82a8f29, 0, listed, own)
}

func (c *Catalogue) TournamentAboutRefused() string { return c.say(0x723cadd3, 0) }

func (c *Catalogue) TournamentAreYouThere() string { return c.say(0x024c05bf, 0) }

func (c *Catalogue) TournamentAwaitsTotals() string { return c.say(0xb945cfa0, 0) }

func (c *Catalogue) TournamentAway() string { return c.say(0x5560d990, 0) }

func (c *Catalogue) TournamentBeginsIn(round int) string {
	return c.say(0x822b4a7f, 0, c.Number(round))
}

func (c *Catalogue) TournamentBeginsWhenReady(round int) string {
	return c.say(0x4cf4f943, 0, c.Number(round))
}

func (c *Catalogue) TournamentBeginsWhenTold(round int) string {
	return c.say(0x0fd1c939, 0, c.Number(round))
}

func (c *Catalogue) TournamentBellIn() string { return c.say(0x866e5194, 0) }

func (c *Catalogue) TournamentBellRung() string { return c.say(0xf75b9430, 0) }

func (c *Catalogue) TournamentClaimRefused() string { return c.say(0x94d675cc, 0) }

func (c *Catalogue) TournamentClaimWaits() string { return c.say(0xc365c9e8, 0) }

func (c *Catalogue) TournamentEarlierOnes() string { return c.say(0xf97cf8d4, 0) }

func (c *Catalogue) TournamentEnterAgain() string { return c.say(0x57f94143, 0) }

func (c *Catalogue) TournamentEntered(count int) string {
	return c.say(0x78637fb1, count, c.Number(count))
}

func (c *Catalogue) TournamentEntrant() string { return c.say(0x558ec411, 0) }

func (c *Catalogue) TournamentHandIn(number int) string {
	return c.say(0x06fb3743, 0, c.Number(number))
}

func (c *Catalogue) TournamentIAmBack() string { return c.say(0x3ca69968, 0) }

func (c *Catalogue) TournamentIsOver() string { return c.say(0x2afae77c, 0) }

func (c *Catalogue) TournamentKeepScore() string { return c.say(0xf4b57ae9, 0) }

func (c *Catalogue) TournamentLeadsToTable() string { return c.say(0x15e24a73, 0) }

func (c *Catalogue) TournamentLinkToWatch() string { return c.say(0x63633f51, 0) }

func (c *Catalogue) TournamentListHeading() string { return c.say(0x2f1b3b9b, 0) }

func (c *Catalogue) TournamentMore(number int) string { return c.say(0x786d893d, 0, c.Number(number)) }

func (c *Catalogue) TournamentNoDevice() string { return c.say(0xdf18344b, 0) }

func (c *Catalogue) TournamentNoResult() string { return c.say(0xc55d43d6, 0) }

func (c *Catalogue) TournamentNoTableLeft() string { return c.say(0x6c24a1ac, 0) }

func (c *Catalogue) TournamentNotBegun() string { return c.say(0x0d47cb77, 0) }

func (c *Catalogue) TournamentNotMe() string { return c.say(0xd8ddd4a1, 0) }

func (c *Catalogue) TournamentOnlyAName() string { return c.say(0x89e7b6aa, 0) }

func (c *Catalogue) TournamentPodium() string { return c.say(0x1d3e699c, 0) }

func (c *Catalogue) TournamentProjector() string { return c.say(0x92921035, 0) }

func (c *Catalogue) TournamentReplay() string { return c.say(0xf782d13d, 0) }

func (c *Catalogue) TournamentRound(round int) string { return c.say(0xc4c6a449, 0, c.Number(round)) }

func (c *Catalogue) TournamentRoundIsOn(round int) string {
	return c.say(0xe64dbec1, 0, c.Number(round))
}

func (c *Catalogue) TournamentRoundIsOver(round int) string {
	return c.say(0x0b55f10c, 0, c.Number(round))
}

func (c *Catalogue) TournamentRoundOf(round int, rounds int) string {
	return c.say(0x1932ab79, 0, c.Number(round), c.Number(rounds))
}

func (c *Catalogue) TournamentScore() string { return c.say(0x33b1792c, 0) }

func (c *Catalogue) TournamentSeatsInOrder() string { return c.say(0xc9fb35b2, 0) }

func (c *Catalogue) TournamentSheet() string { return c.say(0x8614df9f, 0) }

func (c *Catalogue) TournamentShowAll(number int) string {
	return c.say(0x1da54c80, 0, c.Number(number))
}

func (c *Catalogue) TournamentShowFewer() string { return c.say(0x7ceaca53, 0) }

func (c *Catalogue) TournamentShowsTable() string { return c.say(0xcf500a78, 0) }

func (c *Catalogue) TournamentStandings() string { return c.say(0x5a6c49d0, 0) }

func (c *Catalogue) TournamentSummons(number int) string {
	return c.say(0xc9e1952e, 0, c.Number(number))
}

func (c *Catalogue) TournamentTable(number int) string { return c.say(0xf701c13b, 0, c.Number(number)) }

func (c *Catalogue) TournamentTieBreak() string { return c.say(0xa3e105f7, 0) }

func (c *Catalogue) TournamentToTable() string { return c.say(0xfa738f05, 0) }

func (c *Catalogue) TournamentUntitled() string { return c.say(0xae292391, 0) }

func (c *Catalogue) TournamentWaitingFor(count int) string {
	return c.say(0xeac227c9, count, c.Number(count))
}

func (c *Catalogue) TournamentWatch() string { return c.say(0x5123045b, 0) }

func (c *Catalogue) TournamentWinner() string { return c.say(0x224345c1, 0) }

func (c *Catalogue) TournamentWins(count int) string {
	return c.say(0x51e7aa78, count, c.Number(count))
}

func (c *Catalogue) TournamentWithdrawn() string { return c.say(0xa6018579, 0) }

func (c *Catalogue) TournamentYou() string { return c.say(0xe0617104, 0) }

func (c *Catalogue) TournamentYouAreDone() string { return c.say(0xf9d49ebb, 0) }

func (c *Catalogue) TournamentYouAreIn() string { return c.say(0x3b7a3ecf, 0) }

func (c *Catalogue) TournamentYouAreOut() string { return c.say(0x2331489f, 0) }

func (c *Catalogue) TournamentYouLeft() string { return c.say(0x162aa4b1, 0) }

func (c *Catalogue) TournamentYouOrganise() string { return c.say(0x2bdbdbaf, 0) }

func (c *Catalogue) TournamentYouPlayFrom(round int) string {
	return c.say(0x0e518f62, 0, c.Number(round))
}

func (c *Catalogue) TournamentYouWon() string { return c.say(0xad46a8a4, 0) }

func (c *Catalogue) TournamentYourRank(people int, rank int) string {
	return c.say(0x910da925, 0, c.Number(people), c.Number(rank))
}

func (c *Catalogue) TournamentYourTable(number int) string {
	return c.say(0x6d5439b7, 0, c.Number(number))
}

func (c *Catalogue) TournamentYours() string { return c.say(0xd6b24dc2, 0) }

func (c *Catalogue) TurnsAboutBest() string { return c.say(0xf78fb356, 0) }

func (c *Catalogue) TurnsAllAlike(player Person, set string) Text {
	return c.text(player.pick(0x4c476dba, 0xd9924318), 0, player.Name, set)
}

func (c *Catalogue) TurnsAloneHeading() string { return c.say(0x29bc9950, 0) }

func (c *Catalogue) TurnsAverage() string { return c.say(0xbb4d06f6, 0) }

func (c *Catalogue) TurnsBeaten() string { return c.say(0x7ea08c4f, 0) }

func (c *Catalogue) TurnsBest() string { return c.say(0xecee2d02, 0) }

func (c *Catalogue) TurnsCell(result string, turn int) string {
	return c.say(0x8a64dcaf, 0, result, c.Number(turn))
}

func (c *Catalogue) TurnsChart() string { return c.say(0xed7af45c, 0) }

func (c *Catalogue) TurnsClosed() string { return c.say(0xbda9b533, 0) }

func (c *Catalogue) TurnsConfirmEnd() string { return c.say(0x5a8460af, 0) }

func (c *Catalogue) TurnsEndEarly() string { return c.say(0x2cb88da8, 0) }

func (c *Catalogue) TurnsEndedEarly() string { return c.say(0xf46a447a, 0) }

func (c *Catalogue) TurnsExtra() string { return c.say(0x4513d313, 0) }

func (c *Catalogue) TurnsHowMuch() string { return c.say(0x5c66f9fb, 0) }

func (c *Catalogue) TurnsLast() string { return c.say(0x0b38f2ed, 0) }

func (c *Catalogue) TurnsLastTimeOut() string { return c.say(0xcad72dee, 0) }

func (c *Catalogue) TurnsLeads(player Person, points int, when string) Text {
	return c.text(player.pick(0x1fbc9b24, 0x306ee2d5), 0, player.Name, c.Number(points), when)
}

func (c *Catalogue) TurnsManyLevel(players int, score int) string {
	return c.say(0xd89d3a45, 0, c.Number(players), c.Number(score))
}

func (c *Catalogue) TurnsMissed() string { return c.say(0x558cb314, 0) }

func (c *Catalogue) TurnsMost(count int, player Person) Text {
	return c.text(player.pick(0xb91ab882, 0xa58d4107), count, c.Number(count), player.Name)
}

func (c *Catalogue) TurnsNewBest() string { return c.say(0x24ff520a, 0) }

func (c *Catalogue) TurnsNow() string { return c.say(0x762d8164, 0) }

func (c *Catalogue) TurnsPlayed(count int, player Person) Text {
	return c.text(player.pick(0xd5a337e3, 0xbd7db55e), count, c.Number(count), player.Name)
}

func (c *Catalogue) TurnsPoints(count int) string { return c.say(0x9ed476fe, count, c.Number(count)) }

func (c *Catalogue) TurnsPotCaption() string { return c.say(0xf0593790, 0) }

func (c *Catalogue) TurnsRoundOf(round int, rounds int) string {
	return c.say(0x634b0a92, 0, c.Number(round), c.Number(rounds))
}

func (c *Catalogue) TurnsShare(count int, player string, score int) Text {
	return c.text(0xe72a432c, count, c.Number(count), player, c.Number(score))
}

func (c *Catalogue) TurnsSoMany(count int) string { return c.say(0x49fdd8aa, count, c.Number(count)) }

func (c *Catalogue) TurnsStopped(player Person) Text {
	return c.text(player.pick(0xbea86163, 0x0181307c), 0, player.Name)
}

func (c *Catalogue) TurnsStrip(player Person) Text {
	return c.text(player.pick(0x276e9953, 0x5e0eb19d), 0, player.Name)
}

func (c *Catalogue) TurnsTies() string { return c.say(0x127afc51, 0) }

func (c *Catalogue) TurnsToCome(count int) string { return c.say(0x5937b391, count, c.Number(count)) }

func (c *Catalogue) TurnsToLead(needed int, player Person, tie int, when string) Text {
	return c.text(player.pick(0xd771598b, 0x5ca64a29), 0, c.Number(needed), player.Name, c.Number(tie), when)
}

func (c *Catalogue) TurnsToPass(needed int, player Person, score int, when string) Text {
	return c.text(player.pick(0x3190ec64, 0x1f23a25c), 0, c.Number(needed), player.Name, c.Number(score), when)
}

func (c *Catalogue) TurnsToWin(needed int, player Person, tie int, when string) Text {
	return c.text(player.pick(0x5f980baf, 0x7011cb29), 0, c.Number(needed), player.Name, c.Number(tie), when)
}

func (c *Catalogue) TurnsTurnOf(turn int, turns int) string {
	return c.say(0xbf1577ac, 0, c.Number(turn), c.Number(turns))
}

func (c *Catalogue) TurnsTwoLevel(first string, second string) Text {
	return c.text(0xcf94a738, 0, first, second)
}

func (c *Catalogue) TurnsWonTheTie() string { return c.say(0x6fbf6794, 0) }

func (c *Catalogue) TurnsYesEnd() string { return c.say(0x760a92a8, 0) }

func (c *Catalogue) UnsentAbout() string { return c.say(0x5d2280cc, 0) }

func (c *Catalogue) UnsentBarred() string { return c.say(0x3f83547e, 0) }

func (c *Catalogue) UnsentCarryOn() string { return c.say(0x2a573516, 0) }

func (c *Catalogue) UnsentDropAll() string { return c.say(0xdda3f2ee, 0) }

func (c *Catalogue) UnsentDropFirst() string { return c.say(0x12abbf46, 0) }

func (c *Catalogue) UnsentDropForGood() string { return c.say(0x6773b11f, 0) }

func (c *Catalogue) UnsentHeading() string { return c.say(0x28702dbe, 0) }

func (c *Catalogue) UnsentLastEntered() string { return c.say(0x6d453343, 0) }

func (c *Catalogue) UnsentLatest() string { return c.say(0x38a47a94, 0) }

func (c *Catalogue) UnsentMoved() string { return c.say(0x2e3a2fda, 0) }

func (c *Catalogue) UnsentMovedOn() string { return c.say(0x84c0dabf, 0) }

func (c *Catalogue) UnsentNeedsAnswer() string { return c.say(0x4976a28a, 0) }

func (c *Catalogue) UnsentNotice() string { return c.say(0xe334ae39, 0) }

func (c *Catalogue) UnsentOutOfTurn() string { return c.say(0xd925b03f, 0) }

func (c *Catalogue) UnsentOver() string { return c.say(0xda8abf1e, 0) }

func (c *Catalogue) UnsentPoints() string { return c.say(0x8c8365d2, 0) }

func (c *Catalogue) UnsentRefused() string { return c.say(0xda17ac03, 0) }

func (c *Catalogue) UnsentResultWaits() string { return c.say(0x22b87a4d, 0) }

func (c *Catalogue) UnsentSend() string { return c.say(0xc905268a, 0) }

func (c *Catalogue) UnsentStranded() string { return c.say(0xbb803ec5, 0) }

func (c *Catalogue) UnsentSum() string { return c.say(0xd5a73fda, 0) }

func (c *Catalogue) UnsentTooLate() string { return c.say(0xfdd9f1ac, 0) }

func (c *Catalogue) UnsentUnderstood() string { return c.say(0xa6c0b788, 0) }

func (c *Catalogue) UnsentWasTyped() string { return c.say(0x090daf5c, 0) }

func (c *Catalogue) UnsentWho() string { return c.say(0xc3cc9a36, 0) }

func (c *Catalogue) VerdictAllThrows(count int) string {
	return c.say(0x11415be9, count, c.Number(count))
}

func (c *Catalogue) VerdictByTheRules() string { return c.say(0x1cf7cf86, 0) }

func (c *Catalogue) VerdictFair() string { return c.say(0xa4c6a760, 0) }

func (c *Catalogue) VerdictSoFar() string { return c.say(0x8c3f20bb, 0) }

func (c *Catalogue) VerdictStillSealed() string { return c.say(0x44740e32, 0) }

func (c *Catalogue) VerdictWrong() string { return c.say(0xb114db25, 0) }

func (c *Catalogue) VerdictWrongAt(version int) string {
	return c.say(0xf5bf134f, 0, c.Number(version))
}

func (c *Catalogue) WatchLiveGames() string { return c.say(0xc3dce481, 0) }

func (c *Catalogue) WatchMoreGames() string { return c.say(0xdb4ef8cf, 0) }

func (c *Catalogue) WatchNewerGames() string { return c.say(0x45079ebe, 0) }

func (c *Catalogue) WatchNobody() string { return c.say(0x6feddcb8, 0) }

func (c *Catalogue) WatchRecentGames() string { return c.say(0xc95fb544, 0) }

func (c *Catalogue) WatchStartComputers() string { return c.say(0x4fecf7bd, 0) }

func (c *Catalogue) WatchWatch() string { return c.say(0x624677ac, 0) }

func (c *Catalogue) WayBackAboutLink() string { return c.say(0xa09ae2ee, 0) }

func (c *Catalogue) WayBackAboutReplacing() string { return c.say(0x88159935, 0) }

func (c *Catalogue) WayBackGetLink() string { return c.say(0x52b36f06, 0) }

func (c *Catalogue) WayBackLinkOf(player string, site string) Text {
	return c.text(0x8a9740d7, 0, player, site)
}

func (c *Catalogue) WayBackLinkWorks() string { return c.say(0xdc7d0ed2, 0) }

func (c *Catalogue) WayBackNoThanks() string { return c.say(0x5fb9657e, 0) }

func (c *Catalogue) WayBackOffer() string { return c.say(0x44541b96, 0) }

func (c *Catalogue) WayBackOnPaper() string { return c.say(0xcba95c40, 0) }

func (c *Catalogue) WayBackOnlyHere(count int) string {
	return c.say(0xacf50506, count, c.Number(count))
}

func (c *Catalogue) WayBackPrint() string { return c.say(0x7854e0ce, 0) }

func (c *Catalogue) WayBackRemedy() string { return c.say(0xd1821d3c, 0) }

func (c *Catalogue) WayBackReplace() string { return c.say(0x93faa049, 0) }

func (c *Catalogue) WayBackReplaceAfterAsking() string { return c.say(0x05eb61a6, 0) }
