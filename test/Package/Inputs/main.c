#include "NVPTXArch/CAPI.h"

int main(void) { return NVPTXArchGetSMID("sm_90a") != 900; }
