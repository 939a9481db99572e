//===- Processors.td - Every processor ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// CUDA bounds from 12.0 to 13.3 were measured with ptxas, and the others from
// 9.2 up with NVRTC. PTX minimums are the manual's, which ptxas confirms; it is
// more lenient only for sm_70 (5.1) and, in 13.0 alone, for sm_88.

def Tesla        : Family<"Tesla">;
def Fermi        : Family<"Fermi">;
def Kepler       : Family<"Kepler">;
def Maxwell      : Family<"Maxwell">;
def Pascal       : Family<"Pascal">;
def VoltaTuring  : Family<"Volta/Turing">;
def AmpereAda    : Family<"Ampere/Ada">;
def Hopper       : Family<"Hopper">;
def Blackwell100 : Family<"Blackwell/Rubin">;
def Thor         : Family<"Thor">;
def Blackwell120 : Family<"Blackwell RTX">;

let HasDouble = false in {
  def SM10 : Processor<10, Tesla, PTX10, ?> { let Products = ["8800 GTX", "C870"]; }
  def SM11 : Processor<11, Tesla, PTX10, ?> { let Products = ["9800 GT", "8600 GT"]; }
  def SM12 : Processor<12, Tesla, PTX12, ?> { let Products = ["GT 240"]; }
}
def SM13 : Processor<13, Tesla, PTX12, ?> { let Products = ["GTX 280", "C1060"]; }

let LastCuda = CUDA80, LastDriver = CUDA91Driver in {
  def SM20 : Processor<20, Fermi, PTX20, CUDA70> {
    let Products = ["C2050", "C2070", "C2075", "M2090", "GTX 470", "GTX 480",
                    "GTX 570", "GTX 580"];
  }
  def SM21 : Processor<21, Fermi, PTX20, CUDA70> {
    let VirtualNumber = 20;
    let Products = ["GTX 460", "GTX 550", "GTX 560"];
  }
}

let LastCuda = CUDA102, LastDriver = CUDA114Driver in {
  def SM30 : Processor<30, Kepler, PTX30, CUDA70> {
    let Products = ["K10", "GTX 660", "GTX 670", "GTX 680", "GTX 760", "GTX 770"];
  }
  def SM32 : Processor<32, Kepler, PTX40, CUDA70> {
    let IsTegra = true;
    let ClashesWithMacro = true; // On AIX.
    let Products = ["Jetson TK1", "TK1"];
  }
}

let LastCuda = CUDA118, LastDriver = CUDA114Driver in {
  def SM35 : Processor<35, Kepler, PTX31, CUDA70> {
    let Products = ["K20", "K40", "GTX 780", "GTX Titan"];
  }
  def SM37 : Processor<37, Kepler, PTX41, CUDA70> { let Products = ["K80"]; }
}

// The driver that came with CUDA 13.0 still drives what that toolkit dropped.
let LastCuda = CUDA129, LastDriver = CUDA130Driver in {
  def SM50 : Processor<50, Maxwell, PTX40, CUDA70> {
    let Products = ["M10", "GTX 750", "GTX 950M", "GTX 960M", "K620", "K2200"];
  }
  def SM52 : Processor<52, Maxwell, PTX41, CUDA70> {
    let Products = ["M40", "M60", "M4", "GTX 950", "GTX 960", "GTX 970",
                    "GTX 980", "GTX Titan X", "M4000", "M5000", "M6000"];
  }
  def SM53 : Processor<53, Maxwell, PTX42, CUDA70> {
    let IsTegra = true;
    let Products = ["Jetson Nano", "TX1", "Tegra X1"];
  }
  def SM60 : Processor<60, Pascal, PTX50, CUDA80> { let Products = ["P100", "GP100"]; }
  def SM61 : Processor<61, Pascal, PTX50, CUDA80> {
    let Products = ["P40", "P4", "GTX 1080", "GTX 1070", "GTX 1060", "GTX 1050",
                    "GT 1030", "Titan Xp", "Titan X Pascal", "P400", "P600",
                    "P620", "P1000", "P2000", "P2200", "P4000", "P5000", "P6000",
                    "MX150", "MX250", "MX350"];
  }
  def SM62 : Processor<62, Pascal, PTX50, CUDA80> {
    let IsTegra = true;
    let Products = ["Jetson TX2", "TX2", "Tegra X2"];
  }
  def SM70 : Processor<70, VoltaTuring, PTX60, CUDA90> {
    let Products = ["V100", "Titan V", "GV100"];
  }
  def SM72 : Processor<72, VoltaTuring, PTX61, CUDA91> {
    let IsTegra = true;
    let Products = ["Jetson Xavier", "Xavier"];
  }
}

def SM75 : Processor<75, VoltaTuring, PTX63, CUDA100> {
  let Products = ["T4", "RTX 2080", "RTX 2070", "RTX 2060", "GTX 1660",
                  "GTX 1650", "GTX 1630", "Titan RTX", "Quadro RTX", "RTX 8000",
                  "T400", "T500", "T600", "T1000", "T1200", "T2000", "MX450",
                  "MX550"];
}

def SM80 : Processor<80, AmpereAda, PTX70, CUDA110> {
  let Products = ["A100", "A30", "A800"];
}
def SM86 : Processor<86, AmpereAda, PTX71, CUDA111> {
  let Products = ["A10", "A40", "RTX 3090", "RTX 3080", "RTX 3070", "RTX 3060",
                  "RTX 3050", "RTX 2050", "A2", "A16", "A400", "A500", "A1000",
                  "A2000", "A3000", "A4000", "A4500", "A5000", "A5500", "A6000"];
}
def SM87 : Processor<87, AmpereAda, PTX74, CUDA114> {
  let IsTegra = true;
  let Products = ["Jetson Orin", "Jetson Orin Nano", "Orin"];
}
def SM88 : Processor<88, AmpereAda, PTX90, CUDA130> { let IsTegra = true; }
def SM89 : Processor<89, AmpereAda, PTX78, CUDA118> {
  let Products = ["L4", "L40", "RTX 4090", "RTX 4080", "RTX 4070", "RTX 4060",
                  "RTX 4050", "L2", "L20", "RTX Ada"];
}

def SM90 : Processor<90, Hopper, PTX78, CUDA118> {
  let Products = ["H100", "H200", "GH200", "H20", "H800"];
}
def SM90a : ArchForm<SM90, PTX80, CUDA120>;

def SM100 : Processor<100, Blackwell100, PTX86, CUDA128> {
  let Products = ["B200", "GB200", "B100"];
}
def SM100f : FamilyForm<SM100, PTX88, CUDA129>;
def SM100a : ArchForm<SM100>;

def SM101 : Processor<101, Thor, PTX86, CUDA128> {
  let IsTegra = true;
  let LastCuda = CUDA129;
}
def SM101f : FamilyForm<SM101, PTX88, CUDA129>;
def SM101a : ArchForm<SM101>;

def SM103 : Processor<103, Blackwell100, PTX88, CUDA129> {
  let Products = ["B300", "GB300"];
}
def SM103f : FamilyForm<SM103>;
def SM103a : ArchForm<SM103>;

// The family is the manual's; no ptxas that knows sm_107 was measured.
def SM107 : Processor<107, Blackwell100, PTX94, CUDA134>;
def SM107f : FamilyForm<SM107>;
def SM107a : ArchForm<SM107>;

def SM110 : Processor<110, Thor, PTX90, CUDA130> {
  let IsTegra = true;
  let FormerName = SM101;
  let Products = ["Jetson Thor", "Thor", "Jetson T5000", "Jetson T4000"];
}
def SM110f : FamilyForm<SM110>;
def SM110a : ArchForm<SM110>;

def SM120 : Processor<120, Blackwell120, PTX87, CUDA128> {
  let Products = ["RTX 5090", "RTX 5080", "RTX 5070", "RTX 5060", "RTX 5050",
                  "RTX PRO"];
}
def SM120f : FamilyForm<SM120, PTX88, CUDA129>;
def SM120a : ArchForm<SM120>;

def SM121 : Processor<121, Blackwell120, PTX88, CUDA129> {
  let Products = ["GB10", "DGX Spark"];
}
def SM121f : FamilyForm<SM121>;
def SM121a : ArchForm<SM121>;
