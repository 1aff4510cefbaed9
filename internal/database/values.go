package database

import (
	"crypto/rand"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// Time is a moment as it is stored: microseconds since 1970, with 0 for "never".
// SQLite keeps driver times as strings that compare wrongly.
type Time int64

// At converts a moment for storage.
func At(moment time.Time) Time { return Time(moment.UnixMicro()) }

// Time converts a stored moment back, in UTC.
func (t Time) Time() time.Time { return time.UnixMicro(int64(t)).UTC() }

var lastIDTime atomic.Int64

// NewID makes a row id. Ids sort by when they were made, under any collation. They are not secrets.
func NewID() string {
	for {
		last := lastIDTime.Load()
		next := max(time.Now().UnixMicro(), last+1)
		if lastIDTime.CompareAndSwap(last, next) {
			return strconv.FormatInt(next, 32) + strings.ToLower(rand.Text()[:7])
		}
	}
}
