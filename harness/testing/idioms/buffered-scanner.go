// Reads words with a Scanner, and flushes its output only as main returns.
package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
	"strconv"
)

var scanner = bufio.NewScanner(os.Stdin)

func next() int {
	scanner.Scan()
	value, _ := strconv.Atoi(scanner.Text())
	return value
}

func main() {
	scanner.Split(bufio.ScanWords)
	writer := bufio.NewWriter(os.Stdout)
	defer writer.Flush()

	a := make([]int, next())
	for i := range a {
		a[i] = next()
	}
	sort.Ints(a)
	sum := 0
	for i, value := range a {
		sum += value * (i + 1)
	}
	fmt.Fprintln(writer, sum)
}
