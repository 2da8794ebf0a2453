package kiln

// The options of the sun and sky.

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/kiln-bake/kiln/internal/sky"
)

func (j *Job) asksForDaylight() bool {
	return strings.EqualFold(j.Sky, "sun") || j.Sky == "" && (j.Sun != "" || j.Place != "" || j.Time != "")
}

// weather is also that of a scene that turns out to have no light.
func (j *Job) weather() (*sky.Weather, error) {
	w := sky.FairDay()
	if j.SunAngle != nil {
		w.SunAngle = *j.SunAngle
	}
	if !j.asksForDaylight() {
		return &w, j.refuseWeather()
	}
	if err := j.placeSun(&w); err != nil {
		return nil, err
	}
	w.Azimuth += j.North + j.SkyRotation
	if j.Turbidity != 0 {
		w.Turbidity = j.Turbidity
	}
	if j.Ground != "" {
		var ok bool
		if w.Ground, ok = colorIn(j.Ground, 1); !ok {
			return nil, &OptionError{"ground", fmt.Sprintf("%q is not a colour: give R,G,B or one number, each from 0 to 1, with a point for decimals", j.Ground)}
		}
	}
	if j.RealLux {
		w.Scale = 1
	}
	w.Scale *= j.skyStrength()
	return &w, nil
}

func (j *Job) refuseWeather() error {
	for _, o := range jobOptions() {
		switch o.flag {
		case "sun", "place", "time", "north", "turbidity", "ground", "real-lux":
			if !o.in(j).IsZero() {
				return &OptionError{o.flag, "only daylight has a use for it; leave it out, or bake with --sky sun"}
			}
		case "sky-rotation", "sky-strength":
			if j.Sky == "" && !o.in(j).IsZero() {
				return &OptionError{o.flag, "no sky is given; leave it out, or add --sky"}
			}
		}
	}
	return nil
}

func (j *Job) placeSun(w *sky.Weather) error {
	switch {
	case j.Sun != "" && (j.Place != "" || j.Time != ""):
		return &OptionError{"sun", "--place and --time say where the sun stands too; give one or the other"}
	case j.Sun != "":
		angles := numbersIn(j.Sun)
		if len(angles) != 2 || math.Abs(angles[0]) > 360 || math.Abs(angles[1]) > 90 {
			return &OptionError{"sun", fmt.Sprintf("%q is not AZIMUTH,ELEVATION: give degrees from -360 to 360 and from -90 to 90, with a point for decimals", j.Sun)}
		}
		w.Azimuth, w.Elevation = angles[0], angles[1]
	case j.Place != "" && j.Time == "":
		return &OptionError{"place", "it needs --time too, such as " + someTime}
	case j.Place == "" && j.Time != "":
		return &OptionError{"time", "it needs --place too, such as 48.86,2.35"}
	case j.Place != "":
		place := numbersIn(j.Place)
		if len(place) != 2 || math.Abs(place[0]) > 90 || math.Abs(place[1]) > 180 {
			return &OptionError{"place", fmt.Sprintf("%q is not LAT,LON: give degrees from -90 to 90 and from -180 to 180, negative for south and west, with a point for decimals", j.Place)}
		}
		moment, err := momentIn(j.Time)
		if err != nil {
			return err
		}
		w.Azimuth, w.Elevation = sky.SunPosition(place[0], place[1], moment)
	}
	return nil
}

const someTime = "2026-06-21T15:30+02:00"

// momentIn reads ISO 8601, with or without seconds, and with spaces between its parts or none.
func momentIn(text string) (time.Time, error) {
	compact := strings.Join(strings.Fields(strings.NewReplacer("UTC+", "+", "UTC-", "-", "UTC", "Z", "T", "").Replace(strings.ToUpper(text))), "")
	for _, layout := range []string{"2006-01-0215:04", "2006-01-0215:04:05"} {
		for _, offset := range []string{"Z07:00", "Z0700", "Z07"} {
			if moment, err := time.Parse(layout+offset, compact); err == nil {
				return moment, nil
			}
		}
		if _, err := time.Parse(layout, compact); err == nil {
			return time.Time{}, &OptionError{"time", fmt.Sprintf("%q lacks its offset from UTC; add that, with any summer time, as in %s", text, someTime)}
		}
	}
	return time.Time{}, &OptionError{"time", fmt.Sprintf("%q is not a date and time such as %s", text, someTime)}
}
