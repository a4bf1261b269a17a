package node

import (
	"context"
	"math"

	"github.com/prometheus/client_golang/prometheus"

	"tenthousand/app/backups"
)

// backupMetrics are read from the folder of copies at each scrape.
type backupMetrics struct{ keeper *backups.Keeper }

var (
	backupAge     = prometheus.NewDesc("tenthousand_backup_age_seconds", "Age of the store's last good copy; +Inf if it has none.", nil, nil)
	backupsWanted = prometheus.NewDesc("tenthousand_backups_wanted", "Daily copies to keep; 0 if they are off.", nil, nil)
	backupOverdue = prometheus.NewDesc("tenthousand_backup_overdue", "1 while the daily copy is over an hour late.", nil, nil)
	backupFailing = prometheus.NewDesc("tenthousand_backup_failing", "1 while a copy cannot be made, or an old one removed.", nil, nil)
)

func (backupMetrics) Describe(to chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{backupAge, backupsWanted, backupOverdue, backupFailing} {
		to <- desc
	}
}

func (m backupMetrics) Collect(to chan<- prometheus.Metric) {
	status, age := m.keeper.Status(context.Background()), math.Inf(1)
	if status.File != "" {
		age = status.Age.Seconds()
	}
	to <- prometheus.MustNewConstMetric(backupAge, prometheus.GaugeValue, age)
	to <- prometheus.MustNewConstMetric(backupsWanted, prometheus.GaugeValue, float64(status.Daily))
	to <- prometheus.MustNewConstMetric(backupOverdue, prometheus.GaugeValue, oneIf(status.Overdue))
	to <- prometheus.MustNewConstMetric(backupFailing, prometheus.GaugeValue, oneIf(status.Failure != nil))
}
