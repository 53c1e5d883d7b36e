"""The programs and models that truesum is measured against."""
