import sys

from ratna_mela.main import main

sys.exit(main())
