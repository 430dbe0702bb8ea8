package wire

import (
	"github.com/fray-engine/fray/engine/internal/core/game"
	"github.com/fray-engine/fray/engine/internal/core/schema"
	"github.com/fray-engine/fray/engine/internal/live/outlook"
	"github.com/fray-engine/fray/engine/internal/text/jsontext"
	"github.com/fray-engine/fray/engine/internal/text/messages"
)

const maxStages = 50

var (
	seriesOptions = []*schema.Field{sideField, tacticsField, trialsField, seedField}
	seriesFields  = []*schema.Field{{
		Name: "stages", Type: schema.List, Max: maxStages,
		Item: &schema.Field{Type: schema.Object, Fields: []*schema.Field{
			{Name: "setup", Type: schema.Raw}, beginField, tacticsField,
			{Name: "rest", Type: schema.Integer, Max: game.MaxRest},
		}},
	}}
)

// Series prepares a simulation of fights in a row. Its source is an object with the "stages".
func Series(source string, c Call) (*Forecast, error) {
	stages, err := readStages(source)
	if err != nil {
		return nil, err
	}
	given, err := c.read(seriesOptions)
	if err != nil {
		return nil, err
	}
	return forecast(outlook.NewSeries(stages, c.Entropy, outlook.SeriesOptions{
		TrialOptions: trialOptions(given), Side: given.Text("side"), Trials: given.IntOr("trials", usualTrials),
	}))
}

func readStages(source string) (stages []outlook.Stage, err error) {
	in, err := jsontext.Parse(source, "input.stages", jsontext.MaxInput)
	if err != nil {
		return nil, err
	}
	given, err := new(schema.Reader).Read(seriesFields, in)
	for i, stage := range given.Get("stages").List() {
		setup := jsontext.Node(stage.Text("setup"))
		switch {
		case setup == "":
			return nil, messages.Invalid(schema.Index("stages", i)+".setup", "forecast.noSetup")
		case setup.IsText():
			setup = jsontext.Node(setup.Text())
		}
		stages = append(stages, outlook.Stage{
			TrialOptions: trialOptions(stage), Setup: string(setup), Rest: stage.Int("rest"),
		})
	}
	if err == nil && len(stages) == 0 {
		err = messages.Invalid("stages", "forecast.noStages")
	}
	return stages, err
}
