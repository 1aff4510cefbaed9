package media

import (
	"context"
	"fmt"
	"io"

	"github.com/lectern/lectern/internal/database"
)

// chunkSize is the length of every chunk of a file but its last. It is part of the stored format.
const chunkSize = 256 << 10

// Open reads a file's bytes, holding one chunk at a time.
func Open(ctx context.Context, q database.Querier, file File) io.ReadSeeker {
	return io.NewSectionReader(&chunks{ctx: ctx, q: q, blobID: file.BlobID, number: -1}, 0, file.Size)
}

type chunks struct {
	ctx    context.Context
	q      database.Querier
	blobID string
	number int64
	bytes  []byte
}

func (c *chunks) ReadAt(into []byte, offset int64) (read int, err error) {
	for read < len(into) {
		at := offset + int64(read)
		if number := at / chunkSize; number != c.number {
			err := c.q.Get(c.ctx, &c.bytes, `SELECT bytes FROM media_chunks WHERE blob_id = $1 AND number = $2`, c.blobID, number)
			if err != nil {
				return read, fmt.Errorf("read chunk %d of %s: %w", number, c.blobID, err)
			}
			c.number = number
		}
		if at%chunkSize >= int64(len(c.bytes)) {
			return read, io.ErrUnexpectedEOF
		}
		read += copy(into[read:], c.bytes[at%chunkSize:])
	}
	return read, nil
}
