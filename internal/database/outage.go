package database

import (
	"database/sql/driver"
	"errors"
	"io"
	"net"

	"github.com/lib/pq"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/lectern/lectern/internal/fault"
)

const (
	diskFull    = "The database cannot write: its disk is full or failing. Nothing was saved. Tell an administrator."
	unreachable = "The database is not answering. Try again in a moment."
)

// explain marks the driver errors that mean an outage, so that callers are told more than "internal error".
func explain(err error) error {
	if err == nil || errors.Is(err, ErrNoRows) {
		return err
	}
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & 0xff {
		case codes.SQLITE_FULL, codes.SQLITE_IOERR:
			return fault.Outage(diskFull, err)
		case codes.SQLITE_BUSY:
			return fault.Outage(unreachable, err)
		}
	}
	if failure, ok := errors.AsType[*pq.Error](err); ok {
		switch class := failure.Code.Class(); {
		case failure.Code.Name() == "disk_full":
			return fault.Outage(diskFull, err)
		case class == "08", class == "53", class == "57": // the connection, resources, and shutting down
			return fault.Outage(unreachable, err)
		}
	}
	if _, ok := errors.AsType[*net.OpError](err); ok || errors.Is(err, driver.ErrBadConn) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fault.Outage(unreachable, err)
	}
	return err
}
