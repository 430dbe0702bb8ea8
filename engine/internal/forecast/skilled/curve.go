package skilled

// curve describes an amount of damage or healing: at n it has the mean of that amount, cut off at n steps.
type curve struct {
	upTo []float64
	step int
	// most is the amount at the last step, and mean the mean with nothing cut off.
	most int
	mean float64
}

const curveSteps = 64

func curveOf(amounts []int) curve {
	most := 0
	for _, n := range amounts {
		most = max(most, n)
	}
	if most == 0 {
		return curve{}
	}
	c := curve{step: (most + curveSteps - 1) / curveSteps}
	c.upTo = make([]float64, (most+c.step-1)/c.step+1)
	for _, n := range amounts {
		c.upTo[(max(0, n)+c.step-1)/c.step] += float64(c.step) / float64(len(amounts))
	}
	// Each place holds the chance of just that much. Summing down gives at least that much, and summing up the mean.
	for i := len(c.upTo) - 2; i > 0; i-- {
		c.upTo[i] += c.upTo[i+1]
	}
	c.upTo[0] = 0
	for i := 1; i < len(c.upTo); i++ {
		c.upTo[i] += c.upTo[i-1]
	}
	c.most, c.mean = (len(c.upTo)-1)*c.step, c.upTo[len(c.upTo)-1]
	return c
}

// against returns the mean that counts when only so much can, and the chance of that much or more.
func (c *curve) against(room int) (mean, reaches float64) {
	if room > c.most {
		return c.mean, 0
	}
	return c.within(room)
}

func (c *curve) within(room int) (mean, reaches float64) {
	i, step := room, 1.0
	if c.step > 1 {
		i, step = (room+c.step-1)/c.step, float64(c.step)
	}
	if i <= 0 {
		return 0, 0
	}
	return c.upTo[i], (c.upTo[i] - c.upTo[i-1]) / step
}

func (c *curve) reaches(amount int) float64 {
	_, chance := c.against(amount)
	return chance
}
