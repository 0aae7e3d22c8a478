# Writes the bytes of INPUT to OUTPUT as the C symbols SYMBOL_data and SYMBOL_size.
file(READ "${INPUT}" hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE "${OUTPUT}"
  "static unsigned char bytes[] = {${bytes}};\n"
  "unsigned char* ${SYMBOL}_data = bytes;\n"
  "int ${SYMBOL}_size = sizeof bytes;\n")
