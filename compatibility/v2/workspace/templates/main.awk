# {{problem.id}} {{problem.title}} {{problem.url}} {{problem.timeLimit}} {{problem.memoryLimit}}
{ print $1 + $2 }
