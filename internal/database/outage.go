package database

import (
	"errors"
	"io"
	"net"

	"github.com/jackc/pgx/v5/pgconn"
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
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch class := failure.Code[:2]; {
		case failure.Code == "53100":
			return fault.Outage(diskFull, err)
		case class == "08", class == "53", class == "57": // the connection, resources, and shutting down
			return fault.Outage(unreachable, err)
		}
	}
	_, network := errors.AsType[*net.OpError](err)
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	if network || connecting || errors.Is(err, pgconn.ErrConnClosed) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fault.Outage(unreachable, err)
	}
	return err
}
