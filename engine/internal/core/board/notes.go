package board

type notes struct{}
