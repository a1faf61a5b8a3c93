from benchmarks.hearing.accuracy import main

main()
