#!/usr/bin/env bash
# Counts a puzzle's solutions as a Slurm array job, one part a task:
#   sbatch --array=1-16 count.sbatch my.puzzle 16 [OPTION...]
#   wordcover merge my.puzzle.parts/*.part
# A task that is cancelled, preempted or out of time saves its search; submit it again to go on.
#SBATCH --job-name=wordcover
#SBATCH --ntasks=1
#SBATCH --requeue
set -euo pipefail

puzzle=${1:?name a puzzle file}
parts=${2:?give the number of parts}
part=${SLURM_ARRAY_TASK_ID:?submit this with sbatch --array=1-$parts}
folder=$(basename "$puzzle").parts
mkdir -p "$folder"

# With exec, Slurm's SIGTERM goes to the search itself.
exec wordcover count "$puzzle" --part "$part/$parts" --threads "${SLURM_CPUS_PER_TASK:-1}" \
  --checkpoint "$folder/$part.checkpoint" --out "$folder/$part.part" "${@:3}"
