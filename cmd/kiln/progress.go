package main

import (
	"fmt"
	"io"
	"os"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"

	"github.com/kiln-bake/kiln"
)

// progressBar prints the warnings and, on a terminal, shows the current stage below them.
type progressBar struct {
	screen *mpb.Progress
	lines  io.Writer
	bar    *mpb.Bar
	stage  string
	total  int64
}

func newProgressBar(to *os.File) *progressBar {
	if !term.IsTerminal(int(to.Fd())) {
		return &progressBar{lines: to}
	}
	screen := mpb.New(mpb.WithOutput(to), mpb.WithWidth(40))
	return &progressBar{screen: screen, lines: screen}
}

func (p *progressBar) show(progress kiln.Progress) {
	if line := progress.Warning + progress.Note; line != "" {
		fmt.Fprintln(p.lines, "kiln:", printable(line))
	}
	if p.screen == nil {
		return
	}
	if progress.Stage != p.stage || progress.Total != p.total {
		p.dropBar()
		p.stage, p.total = progress.Stage, progress.Total
		name := mpb.PrependDecorators(decor.Name(p.stage, decor.WC{W: 8, C: decor.DindentRight}))
		if progress.Total == 0 {
			p.bar = p.screen.New(0, mpb.SpinnerStyle().PositionLeft(), name, mpb.BarRemoveOnComplete())
		} else {
			p.bar = p.screen.AddBar(progress.Total, name, mpb.BarRemoveOnComplete(),
				mpb.AppendDecorators(decor.Percentage(decor.WC{W: 5}), decor.Name("  "), decor.AverageETA(decor.ET_STYLE_GO), decor.Name(" left")))
		}
	}
	p.bar.SetCurrent(progress.Done)
}

func (p *progressBar) dropBar() {
	if p.bar != nil {
		p.bar.Abort(true)
	}
}

func (p *progressBar) close() {
	if p.screen != nil {
		p.dropBar()
		p.screen.Wait()
	}
}
