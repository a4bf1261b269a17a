// A reminder goes by the clock of the device on which its time was last chosen.
byId("my-zone")?.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
