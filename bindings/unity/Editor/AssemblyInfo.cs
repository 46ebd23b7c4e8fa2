[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Terrace.Tests")]
