# The manual's pictures. ./dev figures makes them again.
STEPBACK = stepback
FIGURE = $(STEPBACK) figure --output $@

all: forward-checking.svg annealing.svg beam.svg crossover.svg backjump.svg australia.svg domains.svg queue.svg print.svg tree.svg

forward-checking.svg:
	$(FIGURE) '#queens?v=1&n=6&algorithm=forward-next-row&vs.algorithm=forward-checking&step=4' --caption

annealing.svg:
	$(FIGURE) '#queens?v=1&n=8&algorithm=annealing&seed=42&decay=0.99&step=100000' --show charts

beam.svg:
	$(FIGURE) '#queens?v=1&n=8&algorithm=beam&seed=2&step=2' --caption

crossover.svg:
	$(FIGURE) '#queens?v=1&n=8&algorithm=genetic&population=4&founders=textbook&seed=35&step=2' --caption

backjump.svg:
	$(FIGURE) '#model?v=1&name=backjump&algorithm=backjumping&step=9' --caption

australia.svg:
	$(FIGURE) '#model?v=1&name=australia&algorithm=forward-checking&step=2' --caption

domains.svg:
	$(FIGURE) '#model?v=1&name=australia&assign=WA=red,Q=green,V=blue' --show table

queue.svg:
	$(FIGURE) '#model?v=1&name=australia&algorithm=ac-3&assign=WA=red,Q=green&step=7' --show queue

print.svg:
	$(FIGURE) '#queens?v=1&n=6&algorithm=backtracking&step=6' --theme print --caption

tree.svg:
	$(FIGURE) '#queens?v=1&n=6&algorithm=forward-checking&step=48' --show tree
