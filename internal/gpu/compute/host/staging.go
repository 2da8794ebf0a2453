package host

// The memory that transfers pass through. It is the driver's, so a card reaches it directly and Go's is never lent.

const (
	// blockWords is the most in one transfer.
	blockWords = 1 << 20
	// mostBlocks is what a stream takes before it waits for the device.
	mostBlocks = 16
	// alignmentWords starts each transfer where a card copies at full speed.
	alignmentWords = 64
)

// staging is the blocks that one stream has borrowed. Only the last has room.
type staging struct {
	blocks []Block
	room   int
}

// take returns a place for as many of the words as one block has left.
func (s *staging) take(words int) Transfer {
	block := s.blocks[len(s.blocks)-1]
	t := Transfer{Block: block, InBlock: len(block.Words) - s.room, Words: min(words, s.room)}
	s.room -= (t.Words + alignmentWords - 1) &^ (alignmentWords - 1)
	return t
}

// Staged is the transfer's part of its block.
func (t Transfer) Staged() []uint32 { return t.Block.Words[t.InBlock:][:t.Words] }

func (s *staging) grow(d *device) error {
	block, ok := d.spareBlock()
	if !ok {
		if _, err := keep(d, func() (_ Object, err error) {
			block, err = d.driver.NewBlock(blockWords)
			return block.Object, err
		}); err != nil {
			return err
		}
	}
	s.blocks, s.room = append(s.blocks, block), len(block.Words)
	return nil
}

func (d *device) spareBlock() (block Block, ok bool) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if last := len(d.spare) - 1; last >= 0 {
		block, d.spare, ok = d.spare[last], d.spare[:last], true
	}
	return block, ok
}

// giveBack must wait until the device has done with the blocks.
func (s *staging) giveBack(d *device) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.spare, s.blocks, s.room = append(d.spare, s.blocks...), s.blocks[:0], 0
}
